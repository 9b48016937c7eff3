"""The local substitute for DynamoDB Streams. Its checkpoint is kept in the SQLite file."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Final, TypeAlias

from ..store.log import Item, Log
from ..store.sqlite_backlog import SqliteUnfollowed
from ..store.sqlite_file import SqliteFile
from .queues import DelayedQueue

Version: TypeAlias = tuple[str, int]

_CHECKPOINT_BATCH: Final = 50


class Stream(DelayedQueue[Version]):
    def __init__(self, log: Log, file: SqliteFile, clock: Callable[[], datetime]) -> None:
        super().__init__(clock)
        self._log, self._file, self._unfollowed = log, file, SqliteUnfollowed(file)
        self._just_written: dict[Version, Item] = {}
        self._followed: list[Version] = []
        self._followers_wrote = False
        for version in self._unfollowed.all():
            self.put(version)

    def add(self, item: Item) -> None:
        self._just_written[item.game_id, item.version] = item
        self.put((item.game_id, item.version))

    def follow(self, version: Version, followers: Callable[[Item], bool]) -> bool:
        item = self._just_written.pop(version, None) or self._read(*version)
        changes = self._file.changes
        with self._file.unsynced():  # No fsync: after a power cut the version is followed again.
            done = item is None or followers(item)
        self._followers_wrote = self._file.changes != changes
        return done

    def checkpoint(self) -> None:
        self._unfollowed.remove(self._followed)
        self._followed.clear()

    def _finish(self, message: Version) -> None:
        """Checkpoints a version, in a batch if its followers wrote nothing and can safely rerun."""
        self._followed.append(message)
        if self._followers_wrote or len(self._followed) >= _CHECKPOINT_BATCH:
            self.checkpoint()

    def _read(self, game_id: str, version: int) -> Item | None:
        """Reads a version's item. Returns None if it was never written, or has been deleted."""
        items = self._log.after(game_id, version - 1, 1)
        return next((item for item in items if item.version == version), None)


class StreamedLog:
    """Wraps a log so that each appended item is also put on the stream."""

    def __init__(self, log: Log, stream: Stream, clock: Callable[[], datetime]) -> None:
        self._log, self._stream, self._clock = log, stream, clock
        self.writable_since = clock()
        """When the server started, or an append last failed."""

    def newest(self, game_id: str) -> Item | None:
        return self._log.newest(game_id)

    def after(self, game_id: str, version: int, limit: int) -> Iterator[Item]:
        return self._log.after(game_id, version, limit)

    def rewrite(self, item: Item, rewritten: Item) -> bool:
        return self._log.rewrite(item, rewritten)

    def delete(self, game_id: str, version: int) -> None:
        self._log.delete(game_id, version)

    def game_ids(self, cursor: str) -> tuple[list[str], str]:
        return self._log.game_ids(cursor)

    def append(self, item: Item) -> bool:
        try:
            written = self._log.append(item)
        except Exception:
            self.writable_since = self._clock()
            self._stream.put((item.game_id, item.version))  # The write may have succeeded anyway.
            raise
        if written:
            self._stream.add(item)
        return written
