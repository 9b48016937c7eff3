"""Meyer's legal moves, and the events that each causes."""

from enum import StrEnum, auto
from functools import cache
from typing import Final

from meyer_sdk import Move
from meyer_sdk.events import PlayersOut, RoundStarted
from meyer_sdk.meyer import (
    Call,
    CallMade,
    CupLifted,
    CupPassed,
    DiceRolled,
    LifeLost,
    Lift,
    MeyerEvent,
    MeyerLift,
    Pass,
    Roll,
    RollBlind,
    StandingCall,
    ToastRaised,
)

from ..chance import Chance
from ..lot import choose_first_seat
from ..ruleset import Illegal, Opening, Reason
from .ladder import MEYER, ladder, read
from .state import Cup, State, is_over


class MeyerReason(StrEnum):
    MUST_CALL = auto()
    MUST_ROLL_FIRST = auto()
    NO_CALL_STANDING = auto()
    CALL_TOO_LOW = auto()
    CALL_NOT_ALLOWED = auto()
    NOTHING_HIGHER = auto()
    OWN_THROW = auto()
    BLIND_ROLL_OFF = auto()


_WITHOUT_VALUE: Final = (Roll(), Pass(), Lift(), RollBlind())


def start(state: State, opening: Opening, chance: Chance) -> list[MeyerEvent]:
    seat, drawn = choose_first_seat(state.seating, opening, chance)
    return [*drawn, RoundStarted(round=1, seat=seat)]


def legal_moves(state: State, seat: int) -> list[Move]:
    if seat != state.turn:
        return []
    calls = [_call(value) for value in _allowed_calls(state)] if state.must_call else []
    return [*calls, *(move for move in _WITHOUT_VALUE if not _why_illegal(state, move))]


def decide(state: State, seat: int, move: Move, chance: Chance) -> list[MeyerEvent]:
    if reason := _why_illegal(state, move) if seat == state.turn else Reason.NOT_ON_TURN:
        raise Illegal(reason)
    match move, state.call, state.cup:
        case Call(value=value), _, _:
            return [CallMade(seat=seat, value=value)]
        case Pass(), StandingCall(value=value), _:
            return [CupPassed(seat=seat, value=value)]
        case Lift(), StandingCall() as call, Cup() as cup:
            return _lift(state, call, cup)
        case RollBlind(), _, _:
            dice = chance.throw(seat, 2)
            return [
                DiceRolled(seat=seat, dice=dice, value=read(dice), blind=True, shown=False),
                CallMade(seat=seat, value=_allowed_calls(state)[0]),
            ]
        case _:
            return _roll(state, chance)


def _why_illegal(state: State, move: Move) -> StrEnum | None:
    """Why this move is illegal for the player on turn, or None if it is legal."""
    match move:
        case RollBlind() if not state.options.blind_roll:
            return MeyerReason.BLIND_ROLL_OFF
        case Roll() | Pass() | Lift() if state.must_call:
            return MeyerReason.MUST_CALL
        case Call() | RollBlind() if not state.must_call:
            return MeyerReason.MUST_ROLL_FIRST
        case Pass() | Lift() | RollBlind() if state.call is None:
            return MeyerReason.NO_CALL_STANDING
        case Call(value=value) if value not in ladder(state.options).calls:
            return MeyerReason.CALL_NOT_ALLOWED
        case Call(value=value) if value not in _allowed_calls(state):
            return MeyerReason.CALL_TOO_LOW
        case Roll() if not _allowed_calls(state):
            return MeyerReason.NOTHING_HIGHER
        case Pass() if state.cup and state.cup.thrown_by == state.turn:
            return MeyerReason.OWN_THROW
        case Roll() | Call() | Pass() | Lift() | RollBlind():
            return None
        case _:
            return Reason.NOT_IN_THIS_GAME


@cache
def _call(value: int) -> Call:
    return Call(value=value)


def _allowed_calls(state: State) -> tuple[int, ...]:
    return ladder(state.options).calls_over(state.call.value if state.call else None)


def _roll(state: State, chance: Chance) -> list[MeyerEvent]:
    seat, on_32 = state.turn, state.options.on_32
    events: list[MeyerEvent] = []
    while True:
        dice = chance.throw(seat, 2)
        shown = read(dice) == 32 and on_32 != "plain"
        events.append(DiceRolled(seat=seat, dice=dice, value=read(dice), blind=False, shown=shown))
        if not shown:
            return events
        if on_32 == "toast":
            return [*events, ToastRaised(seat=seat), RoundStarted(round=state.round + 1, seat=seat)]


def _lift(state: State, call: StandingCall, cup: Cup) -> list[MeyerEvent]:
    lifter, value, seating = state.turn, read(cup.dice), state.seating
    loser = lifter if ladder(state.options).holds(value, call.value) else call.seat
    price = 2 if call.value == MEYER and state.options.meyer_costs_two else 1
    lost = min(price, state.lives[loser])
    lift = MeyerLift(
        round=state.round,
        call=call,
        lifter=lifter,
        dice=list(cup.dice),
        value=value,
        wrong=loser,
        lives_lost=lost,
        thrown_by=cup.thrown_by,
        blind=cup.blind,
    )
    events: list[MeyerEvent] = [
        CupLifted(lift=lift),
        LifeLost(seat=loser, count=lost, lives=state.lives[loser] - lost),
    ]
    if lost == state.lives[loser]:
        events.append(PlayersOut(seats=[loser]))
        seating = seating.without([loser])
    if not is_over(state.options, seating):
        opener = lifter if state.options.opener == "lifter" else loser
        events.append(RoundStarted(round=state.round + 1, seat=seating.round_from(opener)[0]))
    return events
