"""What a profile adds to a move, and what its lists of games cost."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import median
from typing import Any, Final

import httpx

from meyer_server.channels import map_in_threads
from meyer_server.games import RULESETS
from meyer_server.local.transport import transport_to
from meyer_server.store.sqlite import SqliteLog
from meyer_server.store.sqlite_file import SqliteFile

from .figure import Figure, ratio
from .items import played, stack_on

_REPEATS: Final = 40
_STORE_DELAY_SECONDS: Final = 0.005


def measure() -> Iterator[Figure]:
    for ruleset in RULESETS:
        moves = played(ruleset, players=4, with_profiles=True)
        what = f"{ruleset}, 4 profiles: most"
        yield Figure(f"{what} reads and writes for a move", max(moves.calls), at_most=2)
        detail = f"items of up to {max(moves.item_bytes)} bytes"
        yield Figure(f"{what} write units", max(moves.write_units), detail, 1)

    http, slow = _server()
    veteran, novice = (_with_games(http, finished=count) for count in (5_000, 50))
    times = _times(http, "/v1/me/games?finished=true", veteran, novice)
    yield ratio("A page of 5,000 finished games / of 50", *times, at_most=1.15)

    busy, idle = (_with_games(http, unfinished=count) for count in (30, 1))
    slow()
    yield ratio(
        "30 unfinished games / 1, at 5 ms a store call",
        *_times(http, "/v1/me/games", busy, idle),
        at_most=6,
    )


class _Slowed:
    """A store whose calls wait side by side, as those to DynamoDB do."""

    delay = 0.0

    def __init__(self, store: object) -> None:
        self._store = store

    def __getattr__(self, name: str) -> Any:
        if self.delay:
            time.sleep(self.delay)
        return getattr(self._store, name)


def _server() -> tuple[httpx.Client, Callable[[], None]]:
    runtime = stack_on(SqliteLog(SqliteFile()), _Slowed)
    # As on AWS, where a list's games are read in parallel.
    runtime.functions = replace(runtime.functions, each=map_in_threads)
    http = httpx.Client(base_url="http://meyer.test", transport=transport_to(runtime))
    return http, lambda: setattr(_Slowed, "delay", _STORE_DELAY_SECONDS)


def _bearer(answer: httpx.Response) -> dict[str, str]:
    return {"Authorization": f"Bearer {answer.raise_for_status().json()['token']}"}


def _with_games(http: httpx.Client, finished: int = 0, unfinished: int = 0) -> dict[str, str]:
    profile = _bearer(http.post("/v1/profiles", json={"name": "Ida"}))
    for number in range(finished + unfinished):
        seat = http.post("/v1/games", json={"ruleset": "meyer"}, headers=profile)
        game = f"/v1/games/{seat.json()['game']['id']}"
        guest = _bearer(http.post(f"{game}/players", json={"name": "Bo"}))
        http.post(f"{game}/start", headers=_bearer(seat)).raise_for_status()
        if number < finished:
            http.delete(f"{game}/players/1", headers=guest).raise_for_status()
    return profile


def _times(
    http: httpx.Client, path: str, first: dict[str, str], second: dict[str, str]
) -> tuple[float, float]:
    """The two profiles take turns."""

    def timed(profile: dict[str, str]) -> float:
        began = time.perf_counter()
        http.get(path, headers=profile).raise_for_status()
        return time.perf_counter() - began

    firsts, seconds = zip(*((timed(first), timed(second)) for _ in range(_REPEATS)), strict=True)
    return median(firsts), median(seconds)
