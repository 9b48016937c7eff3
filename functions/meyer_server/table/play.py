"""Applies a move under any ruleset, then starts the next turn or ends the game."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

from meyer_sdk import EndReason, Move, Result
from meyer_sdk.events import AwayChanged, GameFinished, TurnStarted
from meyer_sdk.wire.base import BaseEvent

from ..games.chance import Chance
from ..games.ruleset import Illegal
from ..refusal import Refusal
from ..texts.causes import Cause
from .draft import Draft
from .private_events import ChanceUsed, TurnKept
from .state import Table
from .status import require_status


def apply_player_move(draft: Draft, seat: int, move: Move) -> None:
    table = draft.table
    require_status(table, "playing")
    if table.players[seat].away:
        draft.record(AwayChanged(seat=seat, away=False))
    if draft.table.players[seat].missed_turns or table.unattended_turns:
        draft.record(TurnKept(seat=seat))
    try:
        apply_move(draft, seat, move)
    except Illegal as illegal:
        if not table.rules.legal_moves(table.play, seat):
            raise Refusal(Cause.NOT_YOUR_TURN) from None
        wording = table.rules.explain(illegal.reason)
        raise Refusal(Cause.ILLEGAL_MOVE, rule=(illegal.reason.value, wording)) from None


def apply_move(draft: Draft, seat: int, move: Move) -> None:
    apply_rules(draft, lambda play, chance: draft.table.rules.decide(play, seat, move, chance))


def apply_rules(draft: Draft, decide: Callable[[Any, Chance], Sequence[BaseEvent]]) -> None:
    chance = Chance(draft.table.source)
    draft.record(*decide(draft.table.play, chance))
    if chance.throws:
        draft.record(ChanceUsed(throws=chance.throws))

    table = draft.table
    if reason := table.rules.standing(table.play).ended or end_reason_if_deserted(table):
        finish(draft, reason)
        return
    turn = table.rules.on_turn(table.play)
    if not table.turn or (table.turn.seat, table.turn.round) != (turn.seat, turn.round):
        start_turn(draft, turn.seat)


def start_turn(draft: Draft, seat: int) -> None:
    seconds = draft.table.settings.turn_seconds
    deadline = draft.now + timedelta(seconds=seconds) if seconds else None
    draft.record(TurnStarted(seat=seat, deadline=deadline))


def end_reason_if_deserted(table: Table) -> EndReason | None:
    """Ends a game that too few remain in. Leavers come last, so beating their bots is moot."""
    if table.status == "playing" and table.quitters:
        stayers = set(table.rules.standing(table.play).playing) - set(table.quitters)
        if len(stayers) < 2:
            return "players_left"
    return None if table.people else "players_left"


def finish(draft: Draft, reason: EndReason) -> None:
    draft.record(GameFinished(result=result_if_ended(draft.table, reason)))


def result_if_ended(table: Table, reason: EndReason) -> Result:
    places = table.places
    return Result(
        places=places,
        winners=places[0] if places else [],
        losers=places[-1] if len(places) > 1 else [],
        reason=reason,
    )
