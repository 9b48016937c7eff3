"""Takes webhooks from their queue, and delivers them."""

from ..push.batches import BatchHandler
from .push_wiring import webhooks
from .wiring import telemetry

handler = BatchHandler("webhook", webhooks().deliver, telemetry)
