"""The log in a SQLite file."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from .log import Item
from .sqlite_file import SqliteFile

_IDS_PER_PAGE: Final = 100


class SqliteLog:
    def __init__(self, file: SqliteFile) -> None:
        self._file = file

    def newest(self, game_id: str) -> Item | None:
        sql = "SELECT * FROM log WHERE game_id = ? ORDER BY version DESC LIMIT 1"
        return next(self._items(sql, game_id), None)

    def after(self, game_id: str, version: int, limit: int) -> Iterator[Item]:
        sql = "SELECT * FROM log WHERE game_id = ? AND version > ? ORDER BY version LIMIT ?"
        return self._items(sql, game_id, version, limit)

    def append(self, item: Item) -> bool:
        row = (item.game_id, item.version, item.format, item.write_id, item.payload)
        sql = "INSERT INTO log VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1"
        return bool(self._file.run(sql, *row)) or item in self.after(
            item.game_id, item.version - 1, 1
        )

    def last_appended(self) -> Item | None:
        """The item that was appended last to any game, tombstones aside."""
        sql = "SELECT * FROM log WHERE length(payload) ORDER BY rowid DESC LIMIT 1"
        return next(self._items(sql), None)

    def each_game_id(self, after: str = "") -> Iterator[str]:
        """Lists the games with one seek each. Ids are read as bytes, in case one is corrupt."""
        sql = "SELECT CAST(min(game_id) AS BLOB) FROM log WHERE game_id > CAST(? AS TEXT)"
        game_id = after.encode()
        while game_id := self._file.run(sql, game_id)[0][0]:
            yield game_id.decode(errors="replace")

    def rewrite(self, item: Item, rewritten: Item) -> bool:
        sql = """
            UPDATE log SET format = ?, payload = ?
            WHERE game_id = ? AND version = ? AND payload = ? RETURNING 1
        """
        new, old = (rewritten.format, rewritten.payload), (item.game_id, item.version, item.payload)
        return bool(self._file.run(sql, *new, *old))

    def delete(self, game_id: str, version: int) -> None:
        self._file.run("DELETE FROM log WHERE game_id = ? AND version = ?", game_id, version)

    def game_ids(self, cursor: str) -> tuple[list[str], str]:
        ids = list(islice(self.each_game_id(cursor), _IDS_PER_PAGE))
        return ids, ids[-1] if len(ids) == _IDS_PER_PAGE else ""

    def _items(self, sql: str, *parameters: object) -> Iterator[Item]:
        return (Item(*row) for row in self._file.run(sql, *parameters))
