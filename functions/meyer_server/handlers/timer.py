"""Takes wake-ups from their queue."""

from ..push.batches import BatchHandler
from .push_wiring import wake_ups
from .wiring import telemetry

handler = BatchHandler("timer", wake_ups().receive, telemetry)
