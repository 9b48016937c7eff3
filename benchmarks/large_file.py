"""Moves while a file of 1 GB is erased from or copied, against moves while it is left alone.

The file holds copies of one game. A player moves 50 times a second while a rewrite or a copy lasts
and for 15 seconds more, since a disk may free a deleted file that late. Then they move as long
without. It is the median of three, and needs 5 GB of disk. `copy` is a process of its own, whose
memory is not counted.
"""

import json
import math
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from typing import Final, NamedTuple

from .figure import Figure, ratio
from .ours import ENDLESS, Server, Table, fill_with_games, our_server

_BYTES: Final = 1_000_000_000
_ROUNDS: Final = 3
_PAUSE_SECONDS: Final = 0.02
_AFTERMATH_SECONDS: Final = 15
_MOST_MOVES: Final = 9_000
_COMMAND: Final = Path(sys.executable).with_name("meyer-server")


class _Run(NamedTuple):
    longest: float
    memory: float
    seconds: float


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        db = Path(scratch, "games.db")
        fill_with_games(db.parent, lambda games: db.stat().st_size >= _BYTES)
        for what, begin in (("erased from", _erase), ("copied", _copy)):
            busy, alone = zip(*(_pair(db, begin) for _ in range(_ROUNDS)), strict=True)
            during, without = (_Run(*map(median, zip(*r, strict=True))) for r in (busy, alone))
            name = f"The longest move while it is {what} / without"
            yield ratio(name, during.longest, without.longest, 3)
            detail = (
                f"{during.memory:.0f} against {without.memory:.0f} MiB, for {during.seconds:.0f} s"
            )
            yield Figure(
                "The server's memory meanwhile / without",
                during.memory / without.memory,
                detail,
                1.5,
            )


def _pair(db: Path, begin: Callable[[Server, Path], Callable[[], bool]]) -> tuple[_Run, _Run]:
    """Both runs last equally long, since the longest wait grows with the number of moves."""
    with our_server(db.parent) as server:
        while server.cpu_seconds(lambda: time.sleep(0.5), 1) > 0.05:  # It is still starting.
            pass
        idle = _memory(server)
        busy = _moves(Table(server, ENDLESS), begin(server, db), _AFTERMATH_SECONDS)
        alone = _moves(Table(server, ENDLESS), lambda: True, busy.seconds)
        return busy, alone._replace(memory=idle)


def _erase(server: Server, db: Path) -> Callable[[], bool]:
    old, leftover = db.stat().st_ino, Path(f"{db}-old")
    token = json.loads(server.send("POST", "/profiles", {"name": "Eva"}))["token"]
    server.send("DELETE", "/me", token=token)
    return lambda: db.stat().st_ino != old and not leftover.exists()


def _copy(server: Server, db: Path) -> Callable[[], bool]:
    copy = Path(mkdtemp(dir=db.parent), "copy.db")  # Deleting the last one would hold up moves.
    process = subprocess.Popen([_COMMAND, "copy", db, copy], stderr=subprocess.DEVNULL)

    def is_done() -> bool:
        if process.poll():
            raise RuntimeError("The copy failed")
        return process.returncode == 0

    return is_done


def _moves(table: Table, is_done: Callable[[], bool], seconds_more: float) -> _Run:
    waits, began, ends = [], time.perf_counter(), math.inf
    for _ in range(_MOST_MOVES):
        sent = time.perf_counter()
        table.move()
        waits.append(time.perf_counter() - sent)
        if is_done():
            ends = min(ends, sent + seconds_more)
        if sent >= ends:
            return _Run(max(waits), _memory(table.server), time.perf_counter() - began)
        time.sleep(_PAUSE_SECONDS)
    raise RuntimeError("It did not end")


def _memory(server: Server) -> float:
    return float(json.loads(server.send("GET", "/cpu"))["peak_kib"] / 1024)
