"""Follows the log's stream."""

from ..push.batches import BatchHandler
from ..push.fanout import Fanout
from . import loaded
from .push_wiring import updates, wake_ups, webhooks
from .wiring import telemetry

handler = loaded(
    BatchHandler("fanout", Fanout(wake_ups(), webhooks(), updates()).receive, telemetry)
)
