"""Rewriting the SQLite file soon after an erasure, so that no byte of what was erased is left."""

import json
import time
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, Final

from ..accounts.profile import PROFILE
from ..store.sqlite_backlog import SqliteMessages
from ..store.sqlite_file import SqliteFile
from .queues import StoredQueue

_ERASED: Final = "erased"
_LEAST_PAUSE_SECONDS: Final = 1
# Every client waits during a scrub, so scrubs get only this share of the server's time.
_SHARE_OF_TIME: Final = 1 / 20


class Scrubber:
    def __init__(
        self, file: SqliteFile, clock: Callable[[], datetime], watched: Sequence[StoredQueue]
    ) -> None:
        self.queue = StoredQueue(SqliteMessages(file, "scrub"), clock)
        self._file, self._watched = file, watched
        self._pause: float = _LEAST_PAUSE_SECONDS
        self._outlasting = self._queued()
        if file.on_disk:  # A trigger queues it, so no kill can come between the erasure and that.
            self.queue.stored.add_on_erasure(_ERASED, PROFILE.name)

    def after_janitor_job(self) -> None:
        """Schedules a scrub if the job erased something. Most only look."""
        if _ERASED in dict(self.queue.stored.all()):
            self._schedule(_ERASED)

    def after_handling(self, queue: object, message: Any) -> None:
        """Scrubs again after a message that outlasted a scrub, as it may name what was erased."""
        if self._outlasting and queue in self._watched and _identity(message) in self._outlasting:
            self._schedule("handled")

    def scrub(self, why: str) -> bool:
        began = time.monotonic()
        self._file.scrub()
        self._pause = max((time.monotonic() - began) / _SHARE_OF_TIME, _LEAST_PAUSE_SECONDS)
        queued = self._queued()
        self._outlasting = queued if why == _ERASED else queued & self._outlasting
        return True

    def _schedule(self, why: str) -> None:
        if self._file.on_disk:
            self.queue.put(why, self._pause)

    def _queued(self) -> set[str]:
        return {_identity(text) for queue in self._watched for text, _ in queue.stored.all()}


def _identity(message: str) -> str:
    """What stays the same when a message is queued again: a webhook's id, or else all of it."""
    return str(json.loads(message).get("id", message))
