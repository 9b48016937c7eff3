"""The one store for all that is not the log: typed records, with optimistic transactions."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any, Final, Literal, TypeVar

from ..component import component
from .failures import Conflict, retry_on_conflict
from .kinds import Key, Kind
from .rows import Row, RowKey, Rows, Write

T = TypeVar("T")

_PAGE: Final = 100


@component
class Records:
    rows: Rows
    clock: Callable[[], datetime]

    def get(self, key: Key[T]) -> T | None:
        return self.begin().get(key)

    def put(self, key: Key[T], value: T, expires: datetime | None = None) -> None:
        self.rows.write([Write(key.row_key, key.encode(value, expires))])

    def delete(self, key: Key[T]) -> None:
        self.rows.write([Write(key.row_key, "deleted")])

    def range(
        self, kind: Kind[T], group: str, limit: int, *, after: str = "", rising: bool = True
    ) -> dict[str, T]:
        """Reads a page of a group by name. Records that have expired count towards the limit."""
        rows = self.rows.range(kind.key(group, after).row_key, limit, rising)
        return {row.name: kind.decode(row)[0] for row in rows if not self.has_expired(row)}

    def each(self, kind: Kind[T], group: str) -> Iterator[tuple[str, T]]:
        """Reads a whole group of lasting records, a page at a time."""
        page = self.range(kind, group, _PAGE)
        while page:
            yield from page.items()
            page = self.range(kind, group, _PAGE, after=max(page)) if len(page) == _PAGE else {}

    def begin(self) -> "Transaction":
        return Transaction(self)

    def transact(self, work: Callable[["Transaction"], T]) -> T:
        """Runs the work and commits it, from the start again whenever another writer wins."""

        def attempt() -> T:
            result = work(transaction := self.begin())
            transaction.commit()
            return result

        return retry_on_conflict(attempt)

    def update(self, key: Key[T], change: Callable[[T | None], T]) -> T:
        return self.transact(lambda tx: tx.put(key, change(tx.get(key))))

    def add_one(self, counter: str, expires: datetime) -> int:
        """Returns the new count. The name must never be used again once it has expired."""
        key = RowKey(f"count#{counter}", "count", transient=True)
        return self.rows.add_one(key, int(expires.timestamp()), "-").number

    def has_expired(self, row: Row) -> bool:
        return row.expires is not None and row.expires <= self.clock().timestamp()


class Transaction:
    """Collects writes, which `commit` applies only if no record that was read has changed.

    A record in an older format is upgraded as it is read. The upgrade is stored with the first
    commit that has something else to write, so reading never writes.
    """

    def __init__(self, records: Records) -> None:
        self.records = records
        self._rows: dict[RowKey, Row | None] = {}
        self._revisions: dict[RowKey, str | None] = {}
        self._checks: dict[RowKey, Literal["unchanged"]] = {}
        self._upgrades: dict[RowKey, Row] = {}
        self._writes: dict[RowKey, Row | Literal["deleted"]] = {}

    def prefetch(self, *keys: Key[Any]) -> None:
        """Fetches records in one call to the store, for `get` to use."""
        missing = {key.row_key: key for key in keys if key.row_key not in self._rows}
        store = self.records.rows  # On DynamoDB, `get_many` costs twice as much for each row.
        rows = store.get_many([*missing]) if len(missing) > 1 else [*map(store.get, missing)]
        for key, row in zip(missing.values(), rows, strict=True):
            self._revisions[key.row_key] = row.revision if row else None
            self._rows[key.row_key] = None if row and self.records.has_expired(row) else row
            if row and key.kind.upgrades:
                value, split_off = key.kind.decode(row)
                if split_off is not None:
                    self._upgrades |= {key.row_key: key.encode(value), **split_off}
        self._rows |= {key: row for key, row in self._upgrades.items() if key not in self._writes}

    def get(self, key: Key[T]) -> T | None:
        self.prefetch(key)
        self._checks[key.row_key] = "unchanged"
        row = self._rows[key.row_key]
        return key.kind.decode(row)[0] if row else None

    def put(self, key: Key[T], value: T, expires: datetime | None = None) -> T:
        row, known = key.encode(value, expires), self._rows.get(key.row_key)
        if not known or (known.json, known.expires) != (row.json, row.expires):
            self._rows[key.row_key] = self._writes[key.row_key] = row
        return value

    def delete(self, key: Key[T]) -> None:
        self._rows[key.row_key], self._writes[key.row_key] = None, "deleted"

    @property
    def has_writes(self) -> bool:
        return bool(self._writes)

    def commit(self) -> None:
        """Raises `Conflict` if a record has changed since it was read."""
        if not self._writes:
            return
        writes = [
            Write(key, row, key in self._revisions, self._revisions.get(key))
            for key, row in (self._checks | self._upgrades | self._writes).items()
        ]
        if not self.records.rows.write(writes):
            raise Conflict
