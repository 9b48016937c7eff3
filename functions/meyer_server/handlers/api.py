"""Serves the HTTP API."""

from ..api.compression import GzipResponses
from . import loaded
from .aws import WIRING

handler = loaded(GzipResponses(WIRING.api))
