"""From a start until all timers run, with 20,000 finished games against 2,000.

It is timed from the new process until an overdue timer has fired in the game that is resumed last,
as the median of five. The finished games are copies of one.
"""

import json
import signal
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

from .figure import Figure, ratio
from .ours import PATIENCE_SECONDS, fill_with_games, our_server

_ROUNDS: Final = 5
_TURN_SECONDS: Final = 2
_PAUSE_SECONDS: Final = 0.005


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as large, TemporaryDirectory() as small:
        many, few = _File(Path(large), 20_000), _File(Path(small), 2_000)
        yield ratio("20,000 / 2,000 games: the first start on them", many.start(), few.start())
        for after, ending, at_most in (
            ("a stop", signal.SIGTERM, 1.5),
            ("a kill", signal.SIGKILL, None),
        ):
            # The first round only leaves each file as that ending does.
            rounds = [(many.start(ending), few.start(ending)) for _ in range(1 + _ROUNDS)][1:]
            slow, quick = map(median, zip(*rounds, strict=True))
            yield ratio(f"20,000 / 2,000 games: a start after {after}", slow, quick, at_most)


class _File:
    """Finished games, and a timed one. Its code sorts after theirs, so it is resumed last."""

    def __init__(self, folder: Path, finished: int) -> None:
        self._folder = folder
        with our_server(folder, signal.SIGTERM) as server:
            table = {"ruleset": "meyer", "name": "Ida", "settings": {"turn_seconds": _TURN_SECONDS}}
            host = json.loads(server.send("POST", "/games", table))
            self._game_id = host["game"]["id"]
            server.send("POST", f"/games/{self._game_id}/players", {"name": "Bo"})
            server.send("POST", f"/games/{self._game_id}/start", {}, host["token"])
        fill_with_games(folder, lambda games: games >= finished)
        self._version = self._stored_version()

    def start(self, ending: int = signal.SIGTERM) -> float:
        """Seconds until the overdue timer fires. A request would fire it, so the file is read."""
        time.sleep(_TURN_SECONDS)
        began = time.perf_counter()
        with our_server(self._folder, ending):
            while (version := self._stored_version()) == self._version:
                if time.perf_counter() - began > PATIENCE_SECONDS:
                    raise RuntimeError("The timer never fired")
                time.sleep(_PAUSE_SECONDS)
            self._version = version
            return time.perf_counter() - began

    def _stored_version(self) -> int:
        with closing(sqlite3.connect(self._folder / "games.db")) as db:
            sql = "SELECT max(version) FROM log WHERE game_id = ?"
            return int(db.execute(sql, [self._game_id]).fetchone()[0])
