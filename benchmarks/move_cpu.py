"""The server's CPU for a move of Meyer, beside boardgame.io's.

It is the server process's user and system time, as the median of seven rounds of 20 games for two
of 30 moves. The servers take turns after a warm-up, and both push each move to both players. The
ratio depends on the disk, since we sync each write and FlatFile does not.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from statistics import fmean, median
from typing import Final

from .figure import Figure, ratio
from .ours import WITH_LIFTS, Server, Table, our_server
from .theirs import peer_server, play

_GAMES: Final = 20
_MOVES: Final = 30
_ROUNDS: Final = 7
_ROUNDS_TO_WARM_UP: Final = 3


def measure() -> Iterator[Figure]:
    with our_server() as ours, peer_server(True) as flat_file, peer_server(False) as in_memory:
        # In turns, so that whatever else the machine is doing falls on all alike.
        rounds = [
            (
                _our_move(ours),
                play(flat_file, WITH_LIFTS, _GAMES, _MOVES)[0].seconds,
                play(in_memory, WITH_LIFTS, _GAMES, _MOVES)[0].seconds,
            )
            for _ in range(_ROUNDS_TO_WARM_UP + _ROUNDS)
        ]
    pushed, durable, fleeting = map(median, zip(*rounds[_ROUNDS_TO_WARM_UP:], strict=True))
    yield ratio("Move pushed to both players / boardgame.io on FlatFile", pushed, durable, 1)
    yield ratio("Move pushed to both players / boardgame.io in memory", pushed, fleeting)


def _our_move(server: Server) -> float:
    with ExitStack() as sockets:
        tables = [Table(server, WITH_LIFTS) for _ in range(_GAMES)]
        for table in tables:
            table.subscribe(sockets)
        return fmean(server.cpu_seconds(table.move, _MOVES) for table in tables)
