"""The log in a SQLite file."""

import sqlite3
import weakref
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

from .log import Item, Unavailable

_APPLICATION_ID: Final = int.from_bytes(b"MEYR")
_SCHEMA: Final = f"""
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
    COMMIT;
"""


class UnusableFile(Exception):
    """The file cannot be opened, or belongs to something else."""


class SqliteLog:
    """For one thread at a time. With no path, the log is in memory."""

    def __init__(self, path: Path | None = None) -> None:
        try:
            self._db = sqlite3.connect(
                path or ":memory:", isolation_level=None, check_same_thread=False
            )
            weakref.finalize(self, self._db.close)
            self._claim(path)
        except sqlite3.OperationalError as error:
            raise UnusableFile(f"{path} cannot be opened: {error}") from error
        except sqlite3.DatabaseError as error:
            raise UnusableFile(f"{path} is not a Meyer database: {error}") from error

    def _claim(self, path: Path | None) -> None:
        [owner] = self._db.execute("PRAGMA application_id").fetchone()
        in_use = owner or self._db.execute("SELECT 1 FROM sqlite_schema").fetchone()
        # SQLite takes a file of one byte for an empty database, and would write over it.
        if owner != _APPLICATION_ID and (in_use or (path and path.stat().st_size == 1)):
            raise UnusableFile(f"{path} is not a Meyer database: it holds something else")
        self._db.executescript(_SCHEMA)
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")

    def newest(self, game_id: str) -> Item | None:
        sql = "SELECT * FROM log WHERE game_id = ? ORDER BY version DESC LIMIT 1"
        return next(self._items(sql, game_id), None)

    def after(self, game_id: str, version: int, limit: int) -> Iterator[Item]:
        sql = "SELECT * FROM log WHERE game_id = ? AND version > ? ORDER BY version LIMIT ?"
        return self._items(sql, game_id, version, limit)

    def append(self, item: Item) -> bool:
        row = (item.game_id, item.version, item.format, item.write_id, item.payload)
        sql = "INSERT INTO log VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1"
        return bool(self._run(sql, *row)) or item in self.after(item.game_id, item.version - 1, 1)

    def newest_of_each_game(self) -> Iterator[Item]:
        # With max(), SQLite takes the other columns from the row that has it.
        sql = "SELECT game_id, max(version), format, write_id, payload FROM log GROUP BY game_id"
        return self._items(sql)

    def close(self) -> None:
        self._db.close()

    def _items(self, sql: str, *parameters: object) -> Iterator[Item]:
        return (Item(*row) for row in self._run(sql, *parameters))

    def _run(self, sql: str, *parameters: object) -> list[Any]:
        try:
            return self._db.execute(sql, parameters).fetchall()
        except sqlite3.OperationalError as error:
            raise Unavailable(error.sqlite_errorname) from error
