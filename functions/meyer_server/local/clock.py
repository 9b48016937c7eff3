"""A clock for the referee on a machine whose own clock may be set, and which may sleep."""

import threading
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Final

from ..referee.ledger import in_whole_milliseconds, system_time
from ..table.uptime import Uptime

_CATCH_UP_RATE: Final = 0.99
_JUMP: Final = timedelta(seconds=1)
_MAX_LEAD_AT_START: Final = timedelta(days=1)


class SteadyClock:
    """Follows the machine's clock, but never goes back.

    While it is ahead it runs 1% slow, until the two agree. A jump forward cannot be told from a
    sleep, so it is followed at once and counts as an outage.
    """

    def __init__(
        self,
        last_used: datetime | None = None,
        wall: Callable[[], datetime] = system_time,
        monotonic: Callable[[], float] = time.monotonic,
    ) -> None:
        """`last_used` is a time from before a restart. One far in the future was a mistake."""
        self._wall, self._monotonic = wall, monotonic
        self._lock = threading.Lock()  # Webhooks have threads of their own.
        self._now, self._read_at = wall(), monotonic()
        if last_used and self._now < last_used <= self._now + _MAX_LEAD_AT_START:
            self._now = last_used.astimezone(UTC)
        self._jumped_at = Uptime().since

    def __call__(self) -> datetime:
        with self._lock:
            wall, read_at = self._wall(), self._monotonic()
            elapsed, self._read_at = timedelta(seconds=read_at - self._read_at), read_at
            if wall > self._now + elapsed + _JUMP:
                self._jumped_at = wall
            self._now = max(wall, self._now + elapsed * _CATCH_UP_RATE)
            return in_whole_milliseconds(self._now)

    def uptime(self) -> Uptime:
        """A process that was suspended sees no jump, so it goes by lateness too."""
        return Uptime(self._jumped_at, late_means_down=True)
