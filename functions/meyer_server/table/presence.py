"""Marks a player as away, so that a bot plays their seat, or as back."""

from typing import Final

from meyer_sdk.events import AwayChanged

from ..refusal import Refusal
from ..texts.causes import Cause
from .draft import Draft
from .state import WAIT_BEFORE_AWAY, Table
from .status import require_status
from .timers import fire_if_overdue

MAX_SEAT_ABSENCES: Final = 100
MAX_TABLE_ABSENCES: Final = 1000


def set_away(draft: Draft, caller: int, seat: int, away: bool) -> None:
    table = draft.table
    if caller != seat and not away:
        raise Refusal(Cause.NOT_YOUR_SEAT)
    if seat not in table.order:
        raise Refusal(Cause.NO_SUCH_SEAT)
    if table.players[seat].away == away:
        return
    if table.settings.forfeit_after:
        raise Refusal(Cause.NO_STAND_IN)
    if caller != seat and not _keeps_table_waiting(draft, seat):
        raise Refusal(Cause.NOT_KEPT_WAITING)
    if caller == seat and away and _absence_limit_reached(table, seat):
        raise Refusal(Cause.AWAY_TOO_OFTEN)
    require_status(table, "lobby", "playing")
    draft.record(AwayChanged(seat=seat, away=away))
    if caller != seat:
        fire_if_overdue(draft)  # The bot moves at once, so this cannot be spammed.


def _absence_limit_reached(table: Table, seat: int) -> bool:
    """Limits absences, since each uses up two of the game's limited versions without a move."""
    at_table = sum(player.absences for player in table.players.values())
    return table.players[seat].absences >= MAX_SEAT_ABSENCES or at_table >= MAX_TABLE_ABSENCES


def _keeps_table_waiting(draft: Draft, seat: int) -> bool:
    turn, moment = draft.table.turn, draft.table.away_from
    if turn is None or turn.seat != seat or moment is None or moment > draft.now:
        return False
    return draft.uptime().since + WAIT_BEFORE_AWAY <= draft.now  # Time to return after an outage.
