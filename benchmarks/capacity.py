"""How many tables of four one core holds, beside boardgame.io on FlatFile.

Each table has four sockets and a move every five seconds, and 99% of moves must reach all four
within 100 ms of when they were due. The server is pinned to one core and the players to the others.
Trials of ten seconds grow by half until one fails, and then bisect.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from .figure import Figure
from .ours import our_server
from .theirs import install, peer_server, run_script

_SECONDS_FOR_EACH: Final = 110


def measure() -> Iterator[Figure]:
    *others, core = sorted(os.sched_getaffinity(0))
    if not others:
        raise RuntimeError("It needs two cores: one for the server, and one for the players")
    install()
    with _on([core]), our_server() as server, _on(others):
        yield _tables("meyer", server.url)
    with _on([core]), peer_server(durable=True) as url, _on(others):
        yield _tables("boardgame.io", url)


@contextmanager
def _on(cores: list[int]) -> Iterator[None]:
    """Pins the processes that are started meanwhile."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def _tables(kind: str, url: str) -> Figure:
    trials = run_script("crowd.js", kind, url, _SECONDS_FOR_EACH)
    held = max((trial["tables"] for trial in trials if trial["held"]), default=0)
    detail = ", ".join(f"{trial['tables']}: {trial['ms']:.0f} ms" for trial in trials)
    return Figure(f"Tables with 99% of moves pushed within 100 ms: {kind}", held, detail)
