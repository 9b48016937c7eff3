"""Soon after the janitor's work, the file is rid of every byte of what was erased."""

import time
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Final

from ..delivery.worker import first_form
from ..profiles.stored import PROFILE
from ..store.sqlite_backlog import SqliteMessages
from ..store.sqlite_file import SqliteFile
from .queues import StoredQueue

_ERASED: Final = "erased"
_LEAST_PAUSE_SECONDS: Final = 1
# Every client waits while the file is scrubbed, so that gets only so much of the time.
_SHARE_OF_TIME: Final = 1 / 20


class Scrubber:
    def __init__(
        self, file: SqliteFile, clock: Callable[[], datetime], watched: Sequence[StoredQueue]
    ) -> None:
        self.queue = StoredQueue(SqliteMessages(file, "scrub"), clock)
        self._file, self._watched = file, watched
        self._pause: float = _LEAST_PAUSE_SECONDS
        self._outlasting = self._queued()
        if file.on_disk:  # In the erasing write itself, so that no kill comes between the two.
            self.queue.stored.add_at_each_loss(_ERASED, PROFILE.name)

    def after_chore(self) -> None:
        """Most chores only look, and need no scrub."""
        if _ERASED in dict(self.queue.stored.all()):
            self._ask(_ERASED)

    def after_handling(self, message: object) -> None:
        """A message that outlasted a scrub may hold the last copy of what was erased."""
        if self._outlasting and first_form(str(message)) in self._outlasting:
            self._ask("handled")

    def scrub(self, why: str) -> bool:
        began = time.monotonic()
        self._file.scrub()
        self._pause = max((time.monotonic() - began) / _SHARE_OF_TIME, _LEAST_PAUSE_SECONDS)
        queued = self._queued()
        self._outlasting = queued if why == _ERASED else queued & self._outlasting
        return True

    def _ask(self, why: str) -> None:
        if self._file.on_disk:
            self.queue.put(why, self._pause)

    def _queued(self) -> set[str]:
        return {first_form(text) for queue in self._watched for text, _ in queue.stored.all()}
