"""What tables of 15 unpaused experts take of the server, once their one person is away."""

import json
import time
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import Final

from .figure import Figure, ratio
from .ours import ENDLESS, Server, Table, our_server

_TABLES: Final = 10
_MOVES: Final = 300


def measure() -> Iterator[Figure]:
    with our_server() as server:
        lobbies = [_lobby(server) for _ in range(_TABLES)]
        alone = _seconds_for_a_move(server, meanwhile=lambda: None)

        def start_one_and_wait() -> None:
            _desert(server, *lobbies.pop())
            time.sleep(1)

        began = time.perf_counter()
        cpu = server.cpu_seconds(start_one_and_wait, _TABLES) * _TABLES
        share = cpu / (time.perf_counter() - began)
        yield Figure("Share of a core, with one more such table each second", share, at_most=0.1)
        beside = _seconds_for_a_move(server, lambda: _desert(server, *_lobby(server)))
        yield ratio("A person's move beside them / alone", beside, alone, 1.5)


def _desert(server: Server, path: str, token: str) -> None:
    server.send("PATCH", f"{path}/players/0", {"away": True}, token)
    server.send("POST", f"{path}/start", {}, token)


def _lobby(server: Server) -> tuple[str, str]:
    table = {"ruleset": "snyd", "name": "Ida", "settings": {"bot_delay_seconds": 0}}
    host = json.loads(server.send("POST", "/games", table))
    path = f"/games/{host['game']['id']}"
    for _ in range(15):
        server.send("POST", f"{path}/bots", {"level": "expert"}, host["token"])
    return path, host["token"]


def _seconds_for_a_move(server: Server, meanwhile: Callable[[], None]) -> float:
    """The mean, so that it counts the moves that wait for a bot."""
    table, seconds = Table(server, ENDLESS), []
    for number in range(_MOVES):
        if number % (_MOVES // _TABLES) == 0:
            meanwhile()
        began = time.perf_counter()
        table.move()
        seconds.append(time.perf_counter() - began)
    return fmean(seconds)
