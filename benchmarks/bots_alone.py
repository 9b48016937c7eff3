"""What tables of 15 unpaused experts take of the server, once their one person is away."""

import json
import time
from collections.abc import Iterator
from statistics import fmean
from typing import Final

from .figure import Figure, ratio
from .ours import ENDLESS, Server, Table, our_server

_TABLES: Final = 10
_SECONDS: Final = 10
_MOVES: Final = 300


def measure() -> Iterator[Figure]:
    with our_server() as server:
        lobbies = [_lobby(server) for _ in range(_TABLES)]
        alone = _seconds_for_a_move(server)

        for path, token in lobbies:
            server.send("PATCH", f"{path}/players/0", {"away": True}, token)
            server.send("POST", f"{path}/start", {}, token)

        time.sleep(2)  # Past the burst.
        share = server.cpu_seconds(lambda: time.sleep(1), _SECONDS)
        yield Figure(f"Share of a core for {_TABLES} tables where only bots play", share, "", 0.1)
        yield ratio("A person's move beside them / alone", _seconds_for_a_move(server), alone, 1.5)


def _lobby(server: Server) -> tuple[str, str]:
    table = {"ruleset": "snyd", "name": "Ida", "settings": {"bot_delay_seconds": 0}}
    host = json.loads(server.send("POST", "/games", table))
    path = f"/games/{host['game']['id']}"
    for _ in range(15):
        server.send("POST", f"{path}/bots", {"level": "expert"}, host["token"])
    return path, host["token"]


def _seconds_for_a_move(server: Server) -> float:
    """The mean, so that it counts the moves that wait for a bot."""
    table, seconds = Table(server, ENDLESS), []
    for _ in range(_MOVES):
        began = time.perf_counter()
        table.move()
        seconds.append(time.perf_counter() - began)
    return fmean(seconds)
