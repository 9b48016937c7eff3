"""Which failures are retried, and how long to wait first."""

import random
from typing import Final

from .._errors import ConnectionFailed, MeyerError

MAX_RETRY_AFTER: Final = 60
_MIN_BACKOFF: Final = 0.5
_MAX_BACKOFF: Final = 8


def is_transient(error: MeyerError) -> bool:
    status = error.status or 0
    return isinstance(error, ConnectionFailed) or status in (408, 429) or status >= 500


def backoff(failures: int) -> float:
    """The seconds to wait after that many earlier failures: exponential, with jitter."""
    longest = min(_MAX_BACKOFF, 2 ** min(failures, _MAX_BACKOFF))
    return random.uniform(max(_MIN_BACKOFF, longest / 2), longest)
