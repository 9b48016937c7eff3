"""The kinds of record: how each is keyed, stored, and upgraded from older formats."""

import secrets
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json, to_jsonable_python
from typing_extensions import TypeForm

from ..component import component
from .failures import NewerFormat
from .rows import Row, RowKey
from .strictly import read_strictly

T = TypeVar("T")

Upgrade: TypeAlias = Callable[[dict[str, Any]], Mapping[RowKey, object]]
"""Rewrites a record's JSON as the next format's, and returns any records that it splits off."""


@component
class Kind(Generic[T]):
    """One type of record. Its name is stored, and the template grants rights by it.

    Its records last for good, unless it is transient or its declaration says otherwise.
    """

    name: str
    shape: TypeForm[T]
    upgrades: tuple[Upgrade, ...] = ()
    """One step for each format after the first."""
    transient: bool = False

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1

    @cached_property
    def reader(self) -> TypeAdapter[T]:
        return TypeAdapter(cast(Any, self.shape))

    def key(self, group: str, name: str = "-") -> "Key[T]":
        """The records of one group can be read as a range."""
        return Key(self, RowKey(f"{self.name}#{group}", name, self.transient))

    def decode(self, row: Row) -> tuple[T, dict[RowKey, Row] | None]:
        """Returns the value and, if the row has an older format, the rows that it splits off."""
        stored, what = from_json(row.json), f"A record of the kind {self.name}"
        number = stored.pop("format", 1) if isinstance(stored, dict) else 1
        if number > self.format:
            raise NewerFormat(what, f"format {number}")
        steps = self.upgrades[number - 1 :]
        split_off = {key: _row(key, json) for step in steps for key, json in step(stored).items()}
        return read_strictly(self.reader, stored, what), split_off if steps else None


class Key(NamedTuple, Generic[T]):
    kind: Kind[T]
    row_key: RowKey

    def encode(self, value: T, expires: datetime | None = None) -> Row:
        assert (expires is not None) == self.kind.transient, "all that is transient expires"
        number = self.kind.format
        stored = {"format": number, **to_jsonable_python(value)} if number > 1 else value
        return _row(self.row_key, stored, int(expires.timestamp()) if expires else None)


def _row(key: RowKey, stored: object, expires: int | None = None) -> Row:
    return Row(key.name, to_json(stored).decode(), secrets.token_hex(8), expires)
