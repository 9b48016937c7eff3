"""500 tables at once against 50, each on a connection of its own.

They move as fast as they can, and afterwards each game's log is counted.
"""

import json
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from typing import Any, Final

from .figure import Figure
from .ours import ENDLESS, PATIENCE_SECONDS, Server, Table, our_server

_MOVES_IN_ALL: Final = 5_000
_ROUNDS: Final = 3


def measure() -> Iterator[Figure]:
    with our_server() as server:
        runs = [[_run(server.url, tables) for tables in (50, 500)] for _ in range(_ROUNDS)]
    few, many = (median(rate for rate, _ in size) for size in zip(*runs, strict=True))
    detail = f"{many:.0f} against {few:.0f} moves a second"
    yield Figure("Moves a second, 500 tables / 50 tables", many / few, detail, at_least=0.9)
    faults = sum(faults for pair in runs for _, faults in pair)
    yield Figure("Tables with an error or a lost move", faults, at_most=0)


def _run(url: str, how_many: int) -> tuple[float, int]:
    tables = [Table(Server(url), ENDLESS) for _ in range(how_many)]
    moves = _MOVES_IN_ALL // how_many
    ready = threading.Barrier(how_many + 1, timeout=PATIENCE_SECONDS)

    def keep_moving(table: Table) -> None:
        ready.wait()
        for _ in range(moves):
            table.move()

    with ThreadPoolExecutor(how_many) as pool:
        playing = [pool.submit(keep_moving, table) for table in tables]
        ready.wait()
        began = time.perf_counter()
    rate = _MOVES_IN_ALL / (time.perf_counter() - began)
    outcomes = zip(playing, tables, strict=True)
    return rate, sum(bool(run.exception()) or _logged(table) != moves for run, table in outcomes)


def _logged(table: Table) -> int:
    moves, page = 0, dict[str, Any](last_version=0, has_more=True)
    while page["has_more"]:
        path = f"{table.path}/events?after={page['last_version']}"
        page = json.loads(table.server.send("GET", path))
        moves += sum(event["type"] in ("dice_rolled", "call_made") for event in page["events"])
    return moves
