"""Meyer's full state, secrets included, and how events change it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from meyer_sdk.events import PlayersOut, RoundStarted
from meyer_sdk.meyer import (
    CallMade,
    CupLifted,
    CupPassed,
    DiceRolled,
    LifeLost,
    MeyerEvent,
    MeyerLift,
    MeyerOptions,
    StandingCall,
)

from ..ruleset import OnTurn, Standing
from ..seating import Seating, with_seat


@dataclass(frozen=True)
class Cup:
    dice: tuple[int, ...]
    thrown_by: int
    blind: bool


@dataclass(frozen=True)
class State:
    options: MeyerOptions
    seating: Seating
    lives: Mapping[int, int]
    turn: int
    round: int = 0
    cup: Cup | None = None
    call: StandingCall | None = None
    previous_call: int | None = None
    must_call: bool = False
    last_lift: MeyerLift | None = None


def initial(options: MeyerOptions, seating: Seating) -> State:
    return State(options, seating, dict.fromkeys(seating.order, options.lives), seating.order[0])


def evolve(state: State, event: MeyerEvent) -> State:
    match event:
        case RoundStarted(round=number, seat=seat):
            return replace(_cleared(state), round=number, turn=seat)
        case DiceRolled(seat=seat, dice=[*dice], blind=blind):
            return replace(state, cup=Cup(tuple(dice), seat, blind), must_call=True)
        case CallMade(seat=seat, value=value):
            previous_call = state.call.value if state.call else None
            return replace(_handed_on(state, seat, value), previous_call=previous_call)
        case CupPassed(seat=seat, value=value):
            return _handed_on(state, seat, value)
        case CupLifted(lift=lift):
            return replace(_cleared(state), last_lift=lift)
        case LifeLost(seat=seat, lives=lives):
            return replace(state, lives=with_seat(state.lives, seat, lives))
        case PlayersOut(seats=seats):
            return replace(state, seating=state.seating.without(seats))
        case _:
            return state


def _cleared(state: State) -> State:
    return replace(state, cup=None, call=None, previous_call=None, must_call=False)


def _handed_on(state: State, seat: int, value: int) -> State:
    call = StandingCall(value=value, seat=seat)
    return replace(state, call=call, must_call=False, turn=state.seating.after(seat))


def on_turn(state: State) -> OnTurn:
    return OnTurn(state.turn, state.round, opens_round=state.call is None)


def is_over(options: MeyerOptions, seating: Seating) -> bool:
    return len(seating.playing) == 1 or (options.until == "first_is_out" and bool(seating.out))


def standing(state: State) -> Standing:
    playing, out = state.seating.playing, reversed(state.seating.out)
    if not is_over(state.options, state.seating):
        return Standing((playing, *out), playing, None)
    lives = sorted({state.lives[seat] for seat in playing}, reverse=True)
    by_lives = (tuple(seat for seat in playing if state.lives[seat] == n) for n in lives)
    return Standing((*by_lives, *out), playing, "played_out")
