"""The one store for all that is not the log: typed records, over either kind of `Rows`."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from typing_extensions import TypeForm

from ..component import component
from .failures import tries
from .rows import Change, Place, Row, Rows
from .strictly import read_strictly

T = TypeVar("T")


@component
class Kind(Generic[T]):
    """One sort of record. Its name is stored, and the template grants rights by it."""

    name: str
    shape: TypeForm[T]
    transient: bool = False

    def key(self, group: str, name: str = "-") -> "Key[T]":
        """The records of one group can be read as a range."""
        return Key(self, Place(f"{self.name}#{group}", name, self.transient))

    @cached_property
    def reader(self) -> TypeAdapter[T]:
        return TypeAdapter(cast(Any, self.shape))


@dataclass(frozen=True)
class Key(Generic[T]):
    kind: Kind[T]
    place: Place

    def put(self, value: T, expires: datetime | None = None) -> Change:
        return Change(self.place, self._row(value, expires))

    def delete(self) -> Change:
        return Change(self.place, "deleted")

    def _row(self, value: T, expires: datetime | None) -> Row:
        assert (expires is not None) == self.kind.transient, "all that is transient expires"
        seconds = int(expires.timestamp()) if expires else None
        return Row(self.place.name, to_json(value).decode(), secrets.token_hex(8), seconds)


@dataclass(frozen=True)
class Record(Generic[T]):
    """What a key held when it was read. Its changes land only if that is still so."""

    key: Key[T]
    value: T | None = field(default=None, repr=False)
    revision: str | None = None

    def replaced(self, value: T, expires: datetime | None = None) -> Change:
        return Change(self.key.place, self.key.put(value, expires).row, True, self.revision)

    def deleted(self) -> Change:
        return Change(self.key.place, "deleted", True, self.revision)

    def unchanged(self) -> Change:
        """Makes the changes beside it depend on this record."""
        return Change(self.key.place, "unchanged", True, self.revision)


@component
class Records:
    rows: Rows
    clock: Callable[[], datetime]

    def get(self, key: Key[T]) -> T | None:
        return self.read(key).value

    def read(self, key: Key[T]) -> Record[T]:
        row = self.rows.get(key.place)
        return Record(key, self._value(key.kind, row), row.revision) if row else Record(key)

    def range(
        self, kind: Kind[T], group: str, limit: int, *, after: str = "", rising: bool = True
    ) -> dict[str, T]:
        """By name, from past `after`. Records that have expired count towards the limit."""
        rows = self.rows.range(kind.key(group, after).place, limit, rising)
        values = ((row.name, self._value(kind, row)) for row in rows)
        return {name: value for name, value in values if value is not None}

    def write(self, *changes: Change) -> bool:
        """All or none. False: a record has changed since it was read."""
        return self.rows.write(changes)

    def update(self, key: Key[T], change: Callable[[T | None], T]) -> T:
        """Changes one lasting record, again whenever another writer wins."""
        for _ in tries():
            record = self.read(key)
            value = change(record.value)
            if value == record.value or self.write(record.replaced(value)):
                break
        return value

    def add_one(self, counter: str, expires: datetime) -> int:
        """The new count. The name must never be used again once it has expired."""
        place = Place(f"count#{counter}", "count", True)
        return self.rows.add_one(place, int(expires.timestamp()), "-").number

    def _value(self, kind: Kind[T], row: Row) -> T | None:
        if row.expires is not None and row.expires <= self.clock().timestamp():
            return None
        return read_strictly(kind.reader, from_json(row.json), f"A record of the kind {kind.name}")
