"""Serves the HTTP API."""

import os

from ..api.app import Api
from ..api.gate import KeyedGate
from ..api.request import Service
from ..store.counters import Counters
from . import loaded
from .wiring import apps, dynamodb, referee, telemetry

_counters = Counters(dynamodb(), os.environ["TRANSIENT_TABLE"])

_service = Service(
    referee(),
    gate=KeyedGate(apps(), _counters, int(os.environ["GAMES_PER_MINUTE"])),
    sandbox=os.environ["SANDBOX"] == "true",
    socket_url=lambda host: os.environ["SOCKET_URL"],
    origins=tuple(origin.strip() for origin in os.environ["ALLOWED_ORIGINS"].split(",")),
)

handler = loaded(Api(_service, telemetry))
