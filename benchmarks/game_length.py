"""What a move and a reconnect cost late in a game, against early in one.

Each is the median of 300, taking turns between young games and one that has passed version 2,000.
The plot is one game on each server.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Final

from matplotlib.figure import Figure as Plot

from .figure import Figure, ratio
from .ours import ENDLESS, ROOT, Server, Table, our_server
from .theirs import Window, peer_server, play

PLOT_FILE: Final = ROOT / "docs/game-length.png"

_EARLY, _LATE = 10, 2_000
_SAMPLES: Final = 300
_WINDOW: Final = 100


def measure() -> Iterator[Figure]:
    with our_server() as server:
        young = [_at_version(server, _EARLY) for _ in range(_SAMPLES)]
        old = _at_version(server, _LATE)
        for name, act in [("Reconnect", Table.come_back), ("Move", Table.move)]:
            samples = []
            for table in young:
                samples.append((*_timed(act, table), *_timed(act, old)))
                if act is Table.move:
                    old.move()  # So that its next move is of the same kind as the young ones'.
            early, early_bytes, late, late_bytes = map(median, zip(*samples, strict=True))
            yield ratio(f"{name} at version 2,000 / at version 10: time", late, early, 1.15)
            detail = f"{late_bytes:g} against {early_bytes:g} bytes"
            yield Figure(
                f"{name} at version 2,000 / at version 10: bytes",
                late_bytes / early_bytes,
                detail,
                1.05,
            )
        curves = {"Meyer, on SQLite": _our_curve(server)}

    for name, durable in [("boardgame.io, on FlatFile", True), ("boardgame.io, in memory", False)]:
        with peer_server(durable) as url:
            play(url, ENDLESS, games=40, moves=50)  # Warms Node's compiler up.
            curves[name] = curve = play(url, ENDLESS, 1, _WINDOW, windows=_LATE // _WINDOW)
        yield ratio(
            f"{name}: CPU of moves 1,901-2,000 / 1-100", curve[-1].seconds, curve[0].seconds
        )
    _plot(curves, PLOT_FILE)


def _at_version(server: Server, version: int) -> Table:
    table = Table(server, ENDLESS)
    while table.game["version"] < version:
        table.move()
    return table


def _timed(act: Callable[[Table], bytes], table: Table) -> tuple[float, int]:
    table.come_back()  # Or only the old game, which is read so often, would be decoded already.
    began = time.perf_counter()
    size = len(act(table))
    return time.perf_counter() - began, size


def _our_curve(server: Server) -> list[Window]:
    with ExitStack() as sockets:
        table = Table(server, ENDLESS)
        table.subscribe(sockets)
        return [
            Window(server.cpu_seconds(table.move, _WINDOW), len(table.come_back()))
            for _ in range(_LATE // _WINDOW)
        ]


def _plot(curves: dict[str, list[Window]], file: Path) -> None:
    plot = Plot(figsize=(10, 3.6), layout="constrained")
    cpu, size = plot.subplots(1, 2)
    moves = range(_WINDOW, _LATE + 1, _WINDOW)
    for (name, curve), style in zip(curves.items(), ["-", "-", "--"], strict=True):
        cpu.plot(moves, [window.seconds * 1000 for window in curve], style, label=name)
        size.plot(moves, [window.bytes / 1000 for window in curve], style)
    for axes, title in [(cpu, "Server CPU for a move (ms)"), (size, "Sent on coming back (kB)")]:
        axes.set(title=title, xlabel="Moves played", ylim=0)
        axes.spines[["top", "right"]].set_visible(False)
    cpu.legend(frameon=False)
    plot.savefig(file, dpi=110)
