"""Serves the HTTP API."""

from . import loaded
from .aws import WIRING

handler = loaded(WIRING.api)
