"""Serves the WebSocket API."""

from ..push.socket import SocketHandler
from .push_wiring import updates
from .wiring import referee, telemetry

handler = SocketHandler(referee(), updates(), telemetry)
