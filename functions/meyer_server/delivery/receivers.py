"""What posting has shown about a receiver."""

from dataclasses import dataclass
from datetime import datetime
from typing import Final

from ..store.kinds import Kind


@dataclass(frozen=True)
class Receiver:
    gone_from: str | None = None
    """The URL that has answered 410."""
    next_turn: datetime | None = None
    """While the receiver is slow, when it may be posted to again."""


# Whether an app's webhook URL is slow or gone, until the operator sets or resumes the webhook.
RECEIVER: Final = Kind("receiver", Receiver)
