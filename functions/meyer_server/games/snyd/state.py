"""Snyd's full state, secrets included, and how events change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final, TypeAlias

from meyer_sdk.events import PlayersOut, RoundStarted
from meyer_sdk.snyd import (
    BidMade,
    CupsLifted,
    DicePutAway,
    HandRolled,
    SnydEvent,
    SnydLift,
    SnydOptions,
    StandingBid,
)

from ..ruleset import OnTurn, Standing
from ..seating import Seating, with_seat

BidPair: TypeAlias = tuple[int, int | None]  # Its count and face.

BIDS_KEPT: Final = 10
"""One more than a one-die round can have, so that `ending.py` can tell it has every bid."""


@dataclass(frozen=True)
class State:
    options: SnydOptions
    seating: Seating
    dice_counts: Mapping[int, int]
    turn: int
    round: int = 0
    hands: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    bid: StandingBid | None = None
    last_lift: SnydLift | None = None
    last_bids: tuple[BidPair, ...] | None = None
    """This round's latest bids, oldest first. None in a round that release 1.0 began."""


def initial(options: SnydOptions, seating: Seating) -> State:
    return State(options, seating, dict.fromkeys(seating.order, options.dice), seating.order[0])


def evolve(state: State, event: SnydEvent) -> State:
    match event:
        case RoundStarted(round=number, seat=seat):
            return replace(state, round=number, turn=seat, last_bids=())
        case HandRolled(seat=seat, dice=[*dice]):
            return replace(state, hands=with_seat(state.hands, seat, tuple(dice)))
        case BidMade(seat=seat, count=count, face=face):
            bid = StandingBid(count=count, face=face, seat=seat)
            kept = state.last_bids
            last_bids = None if kept is None else (*kept, (count, face))[-BIDS_KEPT:]
            return replace(state, bid=bid, last_bids=last_bids, turn=state.seating.after(seat))
        case CupsLifted(lift=lift):
            return replace(state, last_lift=lift, bid=None, hands={})
        case DicePutAway(seats=seats):
            fewer = {seat: state.dice_counts[seat] - 1 for seat in seats}
            return replace(state, dice_counts={**state.dice_counts, **fewer})
        case PlayersOut(seats=seats):
            return replace(state, seating=state.seating.without(seats))
        case _:
            return state


def on_turn(state: State) -> OnTurn:
    return OnTurn(state.turn, state.round, opens_round=state.bid is None)


def standing(state: State) -> Standing:
    playing = state.seating.playing
    places = (*state.seating.out, playing)
    return Standing(places, playing, "played_out" if len(playing) == 1 else None)
