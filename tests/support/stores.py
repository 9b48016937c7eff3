"""Both kinds of store, and a way to watch the calls to them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from typing import NamedTuple

import pytest

from meyer_server.store.dynamodb import DynamoLog
from meyer_server.store.dynamodb_rows import DynamoRows
from meyer_server.store.failures import Unavailable
from meyer_server.store.log import Log
from meyer_server.store.rows import Rows
from meyer_server.store.sqlite import SqliteLog
from meyer_server.store.sqlite_file import SqliteFile
from meyer_server.store.sqlite_rows import SqliteRows

from .dynamodb import create_table, mocked_log_table

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
SLOW_DYNAMODB = pytest.param("dynamodb", marks=pytest.mark.slow)


class Stores(NamedTuple):
    log: Log
    rows: Rows


def on_sqlite(path=None):
    file = SqliteFile(path)
    return Stores(SqliteLog(file), SqliteRows(file, lambda: NOON))


@contextmanager
def on_dynamodb():
    with mocked_log_table() as client:
        for name in ("records", "transient"):
            create_table(client, name, pk="S", sk="S")
        yield Stores(DynamoLog(client, "log"), DynamoRows(client, "records", "transient"))


def outage(*_):
    raise Unavailable("planted")


class Watched:
    """Stores that call `before` and `afterwards` around each call, with the method's name."""

    def __init__(self, stores=None):
        self.unwatched = stores or on_sqlite()
        self.log, self.rows = (_Relay(store, self) for store in self.unwatched)
        self.calls = []
        self.recover()

    def fail(self, name=None, *, number=None, moment="before"):
        """From now on each such call meets an outage, or only the first (or second, …) does."""
        numbers = count(1)

        def fail_if_chosen(call):
            if name in (None, call) and number in (None, next(numbers)):
                outage()

        setattr(self, moment, fail_if_chosen)

    def recover(self):
        self.before = self.afterwards = lambda name: None

    @property
    def log_calls(self):
        return [name for name in self.calls if hasattr(Log, name)]


class _Relay:
    def __init__(self, store, watcher):
        self._store, self._watcher = store, watcher

    def __getattr__(self, name):
        def call(*arguments):
            self._watcher.calls.append(name)
            self._watcher.before(name)
            result = getattr(self._store, name)(*arguments)
            result = iter(list(result)) if isinstance(result, Iterator) else result
            self._watcher.afterwards(name)
            return result

        return call
