"""Applies a move under any ruleset, then starts the next turn or ends the game."""

import math
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

from meyer_sdk import EndReason, Move, Result
from meyer_sdk.events import AwayChanged, GameFinished, TurnStarted
from meyer_sdk.wire.base import BaseEvent

from ..games.chance import Chance
from ..games.ruleset import JOINING_BOTS, Illegal
from ..refusal import Refusal
from ..texts.causes import Cause
from .draft import Draft
from .private_events import ChanceUsed, TurnKept
from .state import Table
from .status import require_status
from .view import game_view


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
    # Only now, since an illegal move is refused as that. A refusal discards the draft.
    turn = table.turn
    if turn and turn.is_paused(draft.now) and table.rules.window(table.play, move) is None:
        seconds = math.ceil((turn.clock_starts - draft.now).total_seconds())
        raise Refusal(Cause.OTHERS_MAY_ADD, headers={"Retry-After": str(seconds)})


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
        _bots_join_in(draft)


def start_turn(draft: Draft, seat: int) -> None:
    table, settings = draft.table, draft.table.settings
    # It depends on who sits there and never on what they hold, which a pause would give away.
    waits = any(not table.players[other].played_by for other in table.rules.bystanders(table.play))
    pause = timedelta(seconds=settings.add_seconds if waits else 0)
    open_from = draft.now + pause if pause else None
    seconds = settings.turn_seconds
    deadline = draft.now + pause + timedelta(seconds=seconds) if seconds else None
    draft.record(TurnStarted(seat=seat, deadline=deadline, open_from=open_from))


def _bots_join_in(draft: Draft) -> None:
    """Bots join in within the version that began the turn, so that they make no choice stale."""
    rules = draft.table.rules
    for seat in rules.bystanders(draft.table.play):
        if draft.table.players[seat].bot in JOINING_BOTS:
            while move := rules.join_in(game_view(draft.table, seat)):
                apply_move(draft, seat, move)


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
