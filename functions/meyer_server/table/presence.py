"""Being away from a table for a while."""

from typing import Final

from meyer_sdk.events import AwayChanged

from ..refusal import Refusal
from ..texts.causes import Cause
from .draft import Draft
from .state import Table
from .status import require_status
from .timers import fire_if_overdue

ABSENCES_A_SEAT: Final = 100
ABSENCES_A_TABLE: Final = 1000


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
    if caller == seat and away and _has_been_away_enough(table, seat):
        raise Refusal(Cause.AWAY_TOO_OFTEN)
    require_status(table, "lobby", "playing")
    draft.record(AwayChanged(seat=seat, away=away))
    if caller != seat:
        fire_if_overdue(draft)  # The bot plays at once, so this is play, and needs no limit.


def _has_been_away_enough(table: Table, seat: int) -> bool:
    """Each absence is two versions that are not play, and the game's versions are limited."""
    at_table = sum(player.absences for player in table.players.values())
    return table.players[seat].absences >= ABSENCES_A_SEAT or at_table >= ABSENCES_A_TABLE


def _keeps_table_waiting(draft: Draft, seat: int) -> bool:
    turn, moment = draft.table.turn, draft.table.away_from
    return turn is not None and turn.seat == seat and moment is not None and moment <= draft.now
