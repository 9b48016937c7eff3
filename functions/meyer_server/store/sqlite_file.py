"""The SQLite file that holds the log, the records and the backlog."""

import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Final
from urllib.parse import quote

from .failures import Unavailable

_APPLICATION_ID: Final = int.from_bytes(b"MEYR")
# Every client waits while a write does, so a lock of any length is an outage.
_LOCK_TIMEOUT_MS: Final = 20
_ROW: Final = """
    partition TEXT NOT NULL,
    name TEXT NOT NULL,
    json TEXT NOT NULL,
    revision TEXT NOT NULL,
    expires INTEGER,
    PRIMARY KEY (partition, name)
"""
# What is transient stays in memory: it is about sockets and limits, which a restart ends anyway.
_SCHEMA: Final = f"""
    PRAGMA temp_store = MEMORY;
    PRAGMA secure_delete = ON;
    BEGIN IMMEDIATE;
    PRAGMA application_id = {_APPLICATION_ID};
    CREATE TABLE IF NOT EXISTS log (
        game_id TEXT NOT NULL,
        version INTEGER NOT NULL,
        format INTEGER NOT NULL,
        write_id TEXT NOT NULL,
        payload BLOB NOT NULL,
        PRIMARY KEY (game_id, version)
    ) STRICT;
    CREATE TABLE IF NOT EXISTS records ({_ROW}) STRICT, WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS unfollowed (
        game_id TEXT NOT NULL,
        version INTEGER NOT NULL,
        PRIMARY KEY (game_id, version)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS queued (
        queue TEXT NOT NULL,
        message TEXT NOT NULL,
        due REAL NOT NULL,
        PRIMARY KEY (queue, message)
    ) STRICT;
    CREATE TEMP TABLE transient ({_ROW}) STRICT, WITHOUT ROWID;
    CREATE INDEX transient_by_expiry ON transient (expires);
    COMMIT;
"""


class UnusableFile(Exception):
    """The file cannot be opened, is damaged, or belongs to something else."""


class SqliteFile:
    """A connection that threads can share. With no path, the database is in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.on_disk = path is not None
        self._lock = threading.RLock()
        try:
            if path and path.is_file():
                _inspect(path)
            self._db = sqlite3.connect(
                path or ":memory:", isolation_level=None, check_same_thread=False
            )
            weakref.finalize(self, self._db.close)
            self._db.executescript(_SCHEMA)
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.execute(f"PRAGMA busy_timeout = {_LOCK_TIMEOUT_MS}")
        except sqlite3.OperationalError as error:
            raise UnusableFile(f"{path} cannot be opened: {error}") from error
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith("SQLITE_CORRUPT"):
                raise _damaged(path) from error
            raise UnusableFile(f"{path} is not a Meyer database: {error}") from error

    def run(self, sql: str, *parameters: object) -> list[Any]:
        with self._lock:
            try:
                return self._db.execute(sql, parameters).fetchall()
            except sqlite3.OperationalError as error:
                # Python raises this itself for text that is not UTF-8, with no SQLite error name.
                raise Unavailable(getattr(error, "sqlite_errorname", "spoiled text")) from error

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._lock:
            self.run("BEGIN")
            try:
                yield
                self.run("COMMIT")
            finally:
                self._db.rollback()  # Does nothing after a commit.

    @contextmanager
    def unsynced(self) -> Iterator[None]:
        """Skips the sync. Such writes survive a kill, but a power cut may undo them."""
        with self._lock:
            self.run("PRAGMA synchronous = NORMAL")
            try:
                yield
            finally:
                self.run("PRAGMA synchronous = FULL")

    @property
    def changes(self) -> int:
        """How many rows have been written since the file was opened."""
        return self._db.total_changes

    def scrub(self) -> None:
        """Leaves no byte of what has been deleted or replaced, in the file or its WAL.

        `secure_delete` misses the copies that stay behind when rows move between pages, so the
        file is written anew.
        """
        self._empty_wal()  # While a reader is in the way, each try would add a copy to the WAL.
        self.run("VACUUM")
        self._empty_wal()

    def _empty_wal(self) -> None:
        [(busy, _, _)] = self.run("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise Unavailable("another program is reading the file")

    def close(self) -> None:
        with self._lock:
            self._db.close()


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Keeps other servers off the file, but not a backup.

    It locks an empty file beside it, through SQLite, so that on every system the lock ends with
    the process.
    """
    with ExitStack() as held:
        try:
            lock = sqlite3.connect(f"{path.resolve()}-lock", timeout=0.2, isolation_level=None)
            held.callback(lock.close)
            lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname == "SQLITE_BUSY":
                raise UnusableFile(f"{path} is in use by another server") from error
            raise UnusableFile(f"{path}-lock cannot be opened: {error}") from error
        yield


def _inspect(path: Path) -> None:
    """Refuses a file that is not ours or not whole, and changes nothing in it."""
    file = path.resolve()
    # On closing, a writer would move the WAL into the file. Where there is none, a reader would
    # leave one behind.
    has_wal = Path(f"{file}-wal").exists()
    uri = f"file:{quote(str(file))}?mode={'ro' if has_wal else 'rw'}"
    with closing(sqlite3.connect(uri, uri=True)) as db:
        [owner] = db.execute("PRAGMA application_id").fetchone()
        in_use = owner or db.execute("SELECT 1 FROM sqlite_schema").fetchone()
        size = file.stat().st_size
        # SQLite takes a file of one byte for an empty database, and would write over it.
        if owner != _APPLICATION_ID and (in_use or size == 1):
            raise UnusableFile(f"{path} is not a Meyer database: it holds something else")
        # SQLite fills up a page that is cut short with zeros. A WAL may hold the whole of it.
        cut_short = not has_wal and size % db.execute("PRAGMA page_size").fetchone()[0]
        if cut_short or db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise _damaged(path)


def _damaged(path: Path | None) -> UnusableFile:
    return UnusableFile(
        f"{path} is damaged, and was left as it is. Use a backup, or save what can be saved with "
        f"`sqlite3 {path} .recover | sqlite3 saved.db`"
    )
