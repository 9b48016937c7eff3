"""Follows the log's stream."""

from ..push.batches import BatchHandler
from ..push.fanout import Fanout
from .push_wiring import updates, wake_ups, webhooks
from .wiring import telemetry

handler = BatchHandler("fanout", Fanout(wake_ups(), webhooks(), updates()).receive, telemetry)
