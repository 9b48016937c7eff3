"""Serves the HTTP API."""

from ..api.compression import Compressing
from . import loaded
from .aws import WIRING

handler = loaded(Compressing(WIRING.api))
