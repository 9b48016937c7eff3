"""Rows in a SQLite file."""

from collections.abc import Callable, Sequence
from dataclasses import astuple
from datetime import datetime
from typing import Final

from ..component import component
from .rows import Change, Count, Place, Row
from .sqlite_file import SqliteFile

_COLUMNS: Final = "name, json, revision, expires"
_SWEPT_A_WRITE: Final = 10


@component
class SqliteRows:
    file: SqliteFile
    clock: Callable[[], datetime]

    def get(self, place: Place) -> Row | None:
        sql = f"SELECT {_COLUMNS} FROM {_table(place)} WHERE partition = ? AND name = ?"
        return next((Row(*row) for row in self.file.run(sql, place.partition, place.name)), None)

    def range(self, after: Place, limit: int, rising: bool) -> list[Row]:
        past = "<" if after.name and not rising else ">"
        sql = f"""
            SELECT {_COLUMNS} FROM {_table(after)} WHERE partition = ? AND name {past} ?
            ORDER BY name {"ASC" if rising else "DESC"} LIMIT ?
        """
        return [Row(*row) for row in self.file.run(sql, after.partition, after.name, limit)]

    def write(self, changes: Sequence[Change]) -> bool:
        with self.file.transaction():
            if not all(map(self._holds, changes)):
                return False
            for change in changes:
                self._apply(change)
        self._sweep()
        return True

    def add_one(self, place: Place, expires: int | None, run: str) -> Count:
        sql = f"""
            INSERT INTO {_table(place)} VALUES (?, ?, 1, ?, ?)
            ON CONFLICT DO UPDATE SET json = json + 1 RETURNING json, revision
        """
        first = (place.partition, place.name, run, expires)
        [(number, run)] = self.file.run(sql, *first)
        self._sweep()
        return Count(int(number), run)

    def count(self, place: Place) -> Count | None:
        row = self.get(place)
        return Count(int(row.json), row.revision) if row else None

    def _holds(self, change: Change) -> bool:
        if not change.conditional:
            return True
        found = self.get(change.place)
        return (found and found.revision) == change.revision

    def _apply(self, change: Change) -> None:
        place, table = change.place, _table(change.place)
        if isinstance(change.row, Row):
            sql = f"REPLACE INTO {table} VALUES (?, ?, ?, ?, ?)"
            self.file.run(sql, place.partition, *astuple(change.row))
        elif change.row == "deleted":
            sql = f"DELETE FROM {table} WHERE partition = ? AND name = ?"
            self.file.run(sql, place.partition, place.name)

    def _sweep(self) -> None:
        sql = """
            DELETE FROM transient WHERE (partition, name) IN
            (SELECT partition, name FROM transient WHERE expires <= ? LIMIT ?)
        """
        self.file.run(sql, int(self.clock().timestamp()), _SWEPT_A_WRITE)


def _table(place: Place) -> str:
    return "transient" if place.transient else "records"
