"""Quick games: tables of strangers with no host, which start when full or after a wait."""

from datetime import datetime, timedelta
from typing import Final

from meyer_sdk import Settings
from meyer_sdk.events import PlayerErased

from ..games import RULESETS
from .draft import Draft
from .lobby import sit_down, start
from .play import finish
from .state import MAX_SEATS, QuickConfig, Table, TableConfig

WAIT_FOR_BOTS: Final = timedelta(seconds=20)
WAIT_WITHOUT_BOTS: Final = timedelta(minutes=2)
_NEW_SEAT_NUMBERS: Final = MAX_SEATS - 16  # The rest are left for newcomers to a rematch.


def quick_config(
    app_id: str, ruleset: str, players: int, bots: bool, rated: bool, now: datetime
) -> TableConfig:
    return TableConfig(
        ruleset=ruleset,
        options=RULESETS[ruleset].options().model_dump(),
        settings=Settings(turn_seconds=30, forfeit_after=3, add_seconds=3, max_players=players),
        app_id=app_id,
        quick=QuickConfig(now + (WAIT_FOR_BOTS if bots else WAIT_WITHOUT_BOTS), bots, rated),
    )


def has_room(table: Table) -> bool:
    """Whether another player can join. Once false it stays false: a full table starts at once."""
    return table.status == "lobby" and not table.is_full and _next_seat(table) < MAX_SEATS


def free_seat(draft: Draft) -> int:
    """Returns the number for the next arrival, and erases whoever cancelled from it before."""
    seat = _next_seat(draft.table)
    if seat in draft.table.players:
        draft.record(PlayerErased(seat=seat))
    return seat


def _next_seat(table: Table) -> int:
    """Once many have cancelled, their numbers are used again, so that none can use a table up."""
    cancelled = [player for player in table.players.values() if player.left and not player.removed]
    if table.next_seat < _NEW_SEAT_NUMBERS or not cancelled:
        return table.next_seat
    # The latest, since erasing a seat rewrites each version from the one in which it was taken.
    return max(cancelled, key=lambda player: player.joined).seat


def start_if_full(draft: Draft) -> None:
    if draft.table.is_full:
        start(draft)


def start_or_give_up(quick: QuickConfig, draft: Draft) -> None:
    """Ends the wait: fills up with bots if allowed, then starts, or finishes if too few came."""
    while quick.bots and has_room(draft.table):
        sit_down(draft, None, bot="normal", seat=free_seat(draft))
    if len(draft.table.order) >= draft.table.rules.min_players:
        start(draft)
    else:
        finish(draft, "nobody_came")
