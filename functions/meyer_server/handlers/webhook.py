"""Takes webhooks from their queue, and delivers them."""

from ..push.batches import BatchHandler
from . import loaded
from .push_wiring import webhooks
from .wiring import telemetry

handler = loaded(BatchHandler("webhook", webhooks().deliver, telemetry))
