"""What a quick game asks of the store, while a crowd races for the seats.

32 threads run all of the request but its routing, on SQLite with 5 ms added to each store call.
They queue for one core, which upsets the order in which a table's tickets take their seats, so
large tables lose more races here than they would on Lambda.
"""

import json
import threading
import time
import uuid
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import fmean
from typing import Any, Final

from meyer_server.api.request import Request
from meyer_server.api.routes.catalog import OPERATIONS
from meyer_server.apps import StoredApps
from meyer_server.local.gateway import HttpRequest, http_event
from meyer_server.local.own_app import LOCAL_APP
from meyer_server.referee.idempotency import IdempotencyKey
from meyer_server.referee.ledger import Ledger
from meyer_server.store.rows import RowKey
from meyer_server.store.sqlite import SqliteLog
from meyer_server.store.sqlite_file import SqliteFile

from .figure import Figure
from .items import stack_on

_AT_ONCE: Final = 32
_STORE_DELAY_SECONDS: Final = 0.005
_QUICK_GAME: Final = next(op for op in OPERATIONS if op.path == "/v1/quick-games")


def measure() -> Iterator[Figure]:
    yield from _figures(500, players=2)
    yield from _figures(504, players=6)


def _figures(profiles: int, players: int) -> Iterator[Figure]:
    crowd = _Crowd(profiles)
    arrivals = crowd.arrive(players)
    what, totals = f"{profiles:,} profiles, tables of {players}:", Counter[str]()
    for arrival in arrivals:
        totals += arrival.calls
    errors = Counter(arrival.error for arrival in arrivals if arrival.error)
    tables = [crowd.ledger.newest(id_) for id_ in {a.game_id for a in arrivals if a.game_id}]
    playing = Counter(id_ for t in tables if t.status == "playing" for id_ in t.profiles)
    lost = sum(arrival.lost_writes for arrival in arrivals)
    calls = [arrival.calls.total() for arrival in arrivals]
    kinds = ", ".join(f"{count / profiles:.2f} {kind}" for kind, count in totals.most_common())

    yield Figure(f"{what} errors", errors.total(), ", ".join(errors), at_most=0)
    yield Figure(f"{what} not in just one game", profiles - [*playing.values()].count(1), at_most=0)
    yield Figure(f"{what} writes that lost a race", lost, at_least=1)
    yield Figure(f"{what} store calls for each", fmean(calls), f"{kinds}; most {max(calls)}", 15)
    yield Figure(f"{what} ms for each", 1000 * fmean(arrival.seconds for arrival in arrivals))


@dataclass
class _Arrival:
    calls: Counter[str] = field(default_factory=Counter)
    lost_writes: int = 0
    seconds: float = 0
    game_id: str | None = None
    error: str | None = None


class _Watched:
    """A store that charges each call to its thread's arrival, and is as far away as a real one."""

    def __init__(self, store: object, thread: threading.local) -> None:
        self._store, self._thread = store, thread

    def __getattr__(self, name: str) -> Any:
        method = getattr(self._store, name)
        if not (arrival := getattr(self._thread, "arrival", None)):
            return method

        def call(*arguments: Any) -> Any:
            time.sleep(_STORE_DELAY_SECONDS / 2)
            answer = method(*arguments)
            time.sleep(_STORE_DELAY_SECONDS / 2)
            about = arguments[0].partition.split("#")[0] if isinstance(arguments[0], RowKey) else ""
            arrival.calls[f"{name} {about}".strip()] += 1
            arrival.lost_writes += answer is False
            return answer

        return call


class _Crowd:
    """As on the hosted stack, the app is read from the store and new games are counted."""

    def __init__(self, profiles: int) -> None:
        self._thread = threading.local()
        local = stack_on(SqliteLog(SqliteFile())).functions
        self.ledger = Ledger(SqliteLog(SqliteFile()))
        log: Any = _Watched(self.ledger.log, self._thread)
        rows: Any = _Watched(local.records.rows, self._thread)
        records = replace(local.records, rows=rows)
        apps = StoredApps(records)
        apps.put(replace(LOCAL_APP, games_per_hour=10**6))
        hosted = replace(
            local, ledger=Ledger(log), records=records, apps=apps, games_per_minute=profiles
        )
        self._service = hosted.api._service
        register = self._service.registration.guest
        self._tokens = [
            register(LOCAL_APP, "Ida", IdempotencyKey(str(number)), lambda: None).token
            for number in range(profiles)
        ]

    def arrive(self, players: int) -> list[_Arrival]:
        with ThreadPoolExecutor(_AT_ONCE) as threads:
            return list(threads.map(partial(self._ask, players), self._tokens))

    def _ask(self, players: int, token: str) -> _Arrival:
        """The route itself, since the local stack serves one request at a time."""
        self._thread.arrival = arrival = _Arrival()
        headers = {
            "Authorization": f"Bearer {token}",
            "Content-Type": "application/json",
            "Idempotency-Key": str(uuid.uuid4()),
        }
        body = json.dumps({"ruleset": "snyd", "players": players, "bots": False}).encode()
        event = http_event(HttpRequest("POST", _QUICK_GAME.path, "", headers.items(), body))
        began = time.monotonic()
        try:
            answer: Any = _QUICK_GAME(Request(self._service, event, {}))
            arrival.game_id = answer.body.game.id
        except Exception as error:
            arrival.error = repr(error)
        arrival.seconds = time.monotonic() - began
        return arrival
