"""What happens at a table with no request: bots move, and turns run out."""

from datetime import datetime, timedelta
from typing import Final

from meyer_sdk import BotLevel
from meyer_sdk.events import AwayChanged, TurnTimedOut

from ..bots import choose
from .draft import Draft
from .play import apply_move, finish
from .state import MAX_VERSION, Table
from .view import game_view

BOT_MOVES_PER_VERSION: Final = 32
MISSED_TURNS_TO_AWAY: Final = 3


def due(table: Table) -> datetime | None:
    """When the table next moves by itself."""
    turn = table.turn
    if turn is None:
        return None
    if not table.players[turn.seat].played_by:
        return turn.deadline
    pause = table.settings.bot_delay_seconds * (2 if turn.opens_round else 1)
    moves_at = turn.since + timedelta(seconds=pause)
    return min(moves_at, turn.deadline or moves_at)


def is_overdue(table: Table, now: datetime) -> bool:
    moment = due(table)
    return moment is not None and moment <= now


def fire_if_overdue(draft: Draft) -> None:
    """Plays one whole turn, if its time has come. The next timer counts from now."""
    turn = draft.table.turn
    if turn is None or not is_overdue(draft.table, draft.now):
        return
    level = draft.table.players[turn.seat].played_by
    if level is None:
        draft.record(TurnTimedOut(seat=turn.seat))
        if draft.table.players[turn.seat].missed_turns >= MISSED_TURNS_TO_AWAY:
            draft.record(AwayChanged(seat=turn.seat, away=True))
    while draft.table.turn is turn:
        _bot_moves(draft, turn.seat, level or "easy")


def round_off(draft: Draft) -> None:
    """What joins any version: bots that do not pause, and the end of an endless game."""
    if draft.table.settings.bot_delay_seconds == 0:
        for _ in range(BOT_MOVES_PER_VERSION):
            turn = draft.table.turn
            if not turn or not (level := draft.table.players[turn.seat].played_by):
                break
            _bot_moves(draft, turn.seat, level)
    if draft.table.version >= MAX_VERSION and draft.table.status != "finished":
        finish(draft, "too_long")


def _bot_moves(draft: Draft, seat: int, level: BotLevel) -> None:
    apply_move(draft, seat, choose(game_view(draft.table, seat), level, draft.rng))
