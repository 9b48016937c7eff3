"""What blocks, reports and denied names cost, in calls to the store and in what those read.

Each is the median of 40 metered requests. Of the 50,000 reports and games, 50 are played and the
rest are copies of their records.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from statistics import median
from typing import Final

from meyer_server.apps import StoredApps
from meyer_server.brake.tariff import Unit
from meyer_server.denied_names import DeniedNames
from meyer_server.game_lists.records import FINISHED
from meyer_server.moderation.reports import OF_APP

from .figure import Figure, ratio
from .hosted import Cost, Hosted

# Measured as below, on the code as it was before it had blocks.
_CALLS_BEFORE_BLOCKS: Final = 12
_PAGE: Final = 50
_REPEATS: Final = 40


def measure() -> Iterator[Figure]:
    for players in (2, 6):
        calls = _quick_game_calls(players)
        what = f"Store calls that blocks add to a quick game, tables of {players}"
        detail = f"{calls} at most, against {_CALLS_BEFORE_BLOCKS}"
        yield Figure(what, calls - _CALLS_BEFORE_BLOCKS, detail, at_most=2)
    yield from _compared("A quick game, blocked by 5,000 / by 50", *map(_blocked_by, (5_000, 50)))
    many, few = _with_history(50_000), _with_history(_PAGE)
    for what, pages in zip(("reports", "games"), zip(many, few, strict=True), strict=True):
        yield from _compared(f"A page of {what}, among 50,000 / 50", *pages)
    yield from _compared("A new name, with 5,000 denied words / none", *map(_rename, (5_000, 0)))
    yield from _reading_the_list(5_000)


_Trial = Callable[[], Cost]


def _compared(what: str, large: _Trial, small: _Trial) -> Iterator[Figure]:
    """The two take turns. A read unit is 4 kB, so those count the rows that are read."""
    sides = list(zip(*((large(), small()) for _ in range(_REPEATS)), strict=True))
    for name, unit in ("store calls", Unit.CALL), ("read units", Unit.READ):
        many, few = (median(usage[unit] for usage, _ in side) for side in sides)
        yield Figure(f"{what}: {name}", many / few, f"{many:g} against {few:g}", at_most=1)
    many, few = (median(seconds for _, seconds in side) for side in sides)
    yield ratio(f"{what}: CPU", many, few, at_most=1.15)


def _quick_game_calls(players: int) -> int:
    """The dearest arrival at three tables, with nobody racing."""
    hosted = Hosted()
    tokens = [hosted.person()[1] for _ in range(3 * players)]
    costs = [hosted.cost(partial(hosted.quick_game, token, players)) for token in tokens]
    return max(usage[Unit.CALL] for usage, _ in costs)


def _blocked_by(count: int) -> _Trial:
    """The blocked one fills a table where someone else waits."""
    hosted = Hosted()
    blocked_id, blocked = hosted.person()
    for _ in range(count):
        hosted.ask("PUT", f"/me/blocks/{blocked_id}", hosted.person()[1])
    _, other = hosted.person()

    def trial() -> Cost:
        seat = hosted.quick_game(other)
        cost = hosted.cost(partial(hosted.quick_game, blocked))
        hosted.leave(seat)
        return cost

    return trial


def _with_history(count: int) -> tuple[_Trial, _Trial]:
    """A page of games is played, each with a report. The rest are copies of their records."""
    hosted = Hosted()
    (profile_id, ida), (_, bo) = hosted.person(), hosted.person()
    for _ in range(_PAGE):
        seat, _ = hosted.quick_game(ida), hosted.quick_game(bo)
        reports = f"/games/{seat['game']['id']}/reports"
        hosted.ask("POST", reports, seat["token"], seat=1, reason="abuse", note="Rude")
        hosted.leave(seat)
    records, app_id = hosted.records, hosted.app.id
    reports_, games = (
        records.range(OF_APP, app_id, _PAGE),
        records.range(FINISHED, profile_id, _PAGE),
    )
    for number, report, game in zip(
        range(count - _PAGE), cycle(reports_.values()), cycle(games.values())
    ):
        report_id = f"9{number:023}"
        records.put(OF_APP.key(app_id, report_id), replace(report, id=report_id))
        records.put(FINISHED.key(profile_id, f"{number:031}"), game)

    def page(path: str, field: str) -> None:
        assert len(hosted.ask("GET", path, hosted.secret_key)[field]) == 20

    of_games = f"/app/profiles/{profile_id}/games?finished=true&limit=20"
    return (
        partial(hosted.cost, partial(page, "/app/reports?limit=20", "reports")),
        partial(hosted.cost, partial(page, of_games, "games")),
    )


def _denying(count: int) -> tuple[Hosted, _Trial]:
    hosted = Hosted()
    denied = DeniedNames.of(f"fjols{number}" for number in range(count))
    StoredApps(hosted.records).put_denied_names(hosted.app.id, denied)
    _, token = hosted.person()
    names = cycle(["Anne-Mette Kjær 2", "Søren fra Ålborg"])
    return hosted, partial(hosted.cost, lambda: hosted.ask("PATCH", "/me", token, name=next(names)))


def _rename(count: int) -> _Trial:
    return _denying(count)[1]


def _reading_the_list(count: int) -> Iterator[Figure]:
    hosted, rename = _denying(count)
    cached, _ = rename()
    hosted.meter.wait(10)
    usage, _ = rename()
    what = f"Read units for {count:,} denied words, every ten seconds"
    yield Figure(what, usage[Unit.READ] - cached[Unit.READ])
