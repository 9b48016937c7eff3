"""Serves the HTTP API."""

import os
from collections.abc import Mapping
from typing import Any

from ..api.app import Api
from ..api.gate import KeyedGate
from ..api.request import Service
from ..store.counters import Counters
from .wiring import apps, dynamodb, referee, telemetry

_counters = Counters(dynamodb(), os.environ["PASSING_TABLE"])

_api = Api(
    Service(
        referee(),
        gate=KeyedGate(apps(), _counters, int(os.environ["GAMES_PER_MINUTE"])),
        sandbox=os.environ["SANDBOX"] == "true",
        socket_url=lambda host: os.environ["SOCKET_URL"],
        origins=tuple(origin.strip() for origin in os.environ["ALLOWED_ORIGINS"].split(",")),
    ),
    telemetry,
)


def handler(event: Mapping[str, Any], context: Any = None) -> dict[str, Any]:
    answer = _api(event, context)
    # Powertools gives a 204 or 304 a null body, but the gateway's format has a string there.
    return answer | {"body": answer["body"] or ""}
