"""What notifications add to the price of a move, and what a long list of friends costs.

Four profiles with one device each play as in `price`. In a slow game each move takes an hour, so
every turn is told. A player who moves in time is told nothing, but the turn is still queued and
checked. Expo costs more since each receipt is fetched.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from meyer_server.brake.tariff import Unit
from meyer_server.friends.friendships import MAX_FRIENDS

from .figure import Figure
from .hosted import Hosted
from .price import Scene, played

# Dollars for a million moves, measured as below on the code as it was before it had notifications.
_PLAIN_BEFORE: Final = 2.998
_BY_PROFILES_BEFORE: Final = 3.269
_HOUR: Final = 3600


def measure() -> Iterator[Figure]:
    yield from _prices()
    yield from _lists()


def _prices() -> Iterator[Figure]:
    profiles = Scene(profiles=True)
    yield _added("without profiles", Scene(), _PLAIN_BEFORE, at_most=0)
    yield _added("by profiles with no device", profiles, _BY_PROFILES_BEFORE, at_most=0.25)

    slow = replace(profiles, turn_seconds=24 * _HOUR, seconds_a_move=_HOUR)
    for what, scene in {
        "in time, with a browser": replace(profiles, device="web"),
        "in time, with Expo": replace(profiles, device="expo"),
        "in time, with a listening socket": replace(profiles, device="socket"),
        "slow, with no device": slow,
        "slow, with a browser": replace(slow, device="web"),
        "slow, with Expo": replace(slow, device="expo"),
    }.items():
        yield played(scene).for_a_million_moves(what)


def _added(what: str, scene: Scene, before: float, at_most: float) -> Figure:
    price = round(played(scene).for_a_million_moves(what).value, 3)
    detail = f"{price:.3f} against {before:.3f}"
    return Figure(f"$ added to a million moves {what}", price - before, detail, at_most)


def _lists() -> Iterator[Figure]:
    """Every call is counted as a round of its own. Each friend has played a rated game."""
    hosted = Hosted()
    my_id, me = hosted.person()
    for _ in range(MAX_FRIENDS):
        friend_id, friend = hosted.person()
        seat, _ = hosted.quick_game(friend), hosted.quick_game(me)
        hosted.leave(seat)
        hosted.ask("PUT", f"/me/friends/{friend_id}", me)
        hosted.ask("PUT", f"/me/friends/{my_id}", friend)

    def calls(what: str, path: str, field: str, length: int, at_most: int) -> Figure:
        hosted.meter.usage.clear()
        assert len(hosted.ask("GET", path, me)[field]) == length
        usage = hosted.meter.usage["api"]
        detail = f"{usage[Unit.READ]} read units"
        return Figure(f"Store calls for {what}", usage[Unit.CALL], detail, at_most)

    yield calls(f"a list of {MAX_FRIENDS} friends", "/me/friends", "friends", MAX_FRIENDS, 6)
    board = "/leaderboards/snyd?friends=true"
    yield calls("their leaderboard", board, "entries", MAX_FRIENDS + 1, 9)
