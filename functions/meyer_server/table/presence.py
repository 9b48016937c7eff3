"""Leaving a table for good, and being away from it for a while."""

from meyer_sdk.events import AwayChanged, HostChanged, PlayerLeft

from ..texts.causes import Cause
from .draft import Draft
from .play import finish
from .refusal import Refusal, require_status
from .state import Table


def leave(draft: Draft, caller: int, seat: int) -> None:
    table = draft.table
    if caller != seat:
        if caller == table.host and seat in table.players and seat not in table.order:
            return  # A repeat, which may arrive after the start.
        if caller != table.host or table.status != "lobby":
            raise Refusal(Cause.NOT_YOUR_SEAT)
    if seat not in table.order:
        raise Refusal(Cause.NO_SUCH_SEAT)

    draft.record(PlayerLeft(seat=seat, removed=caller != seat))
    table = draft.table
    if table.status != "finished" and _is_deserted(table):
        finish(draft, "players_left")
    elif table.status == "lobby" and seat == table.host:
        draft.record(HostChanged(seat=table.people[0]))


def set_away(draft: Draft, caller: int, seat: int, away: bool) -> None:
    table = draft.table
    if caller != seat and not away:
        raise Refusal(Cause.NOT_YOUR_SEAT)
    if seat not in table.order:
        raise Refusal(Cause.NO_SUCH_SEAT)
    if table.players[seat].away == away:
        return
    if caller != seat and not _keeps_table_waiting(draft, seat):
        raise Refusal(Cause.NOT_KEPT_WAITING)
    require_status(table, "lobby", "playing")
    draft.record(AwayChanged(seat=seat, away=away))


def _is_deserted(table: Table) -> bool:
    if not table.people:
        return True
    if table.status == "lobby":
        return False
    return len(set(table.rules.standing(table.play).playing) - set(table.quitters)) < 2


def _keeps_table_waiting(draft: Draft, seat: int) -> bool:
    turn, moment = draft.table.turn, draft.table.away_from
    return turn is not None and turn.seat == seat and moment is not None and moment <= draft.now
