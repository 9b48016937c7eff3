"""Serves the WebSocket API."""

from . import loaded
from .aws import WIRING

handler = loaded(WIRING.socket)
