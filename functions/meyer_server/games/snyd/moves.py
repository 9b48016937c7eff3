"""Snyd's legal moves, and the events that each causes."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from itertools import count

from meyer_sdk import Move
from meyer_sdk.events import PlayersOut, RoundStarted
from meyer_sdk.snyd import (
    Bid,
    BidMade,
    CountedHand,
    CupsLifted,
    DicePutAway,
    HandRolled,
    Lift,
    OpeningRolled,
    SnydEvent,
    SnydLift,
    StandingBid,
)

from ..chance import Chance
from ..ruleset import Illegal, Opening, Reason
from .counting import FACES, is_stair, share
from .state import State


class SnydReason(StrEnum):
    NO_BID_STANDING = auto()
    BID_TOO_LOW = auto()
    BID_TOO_HIGH = auto()
    FACE_REQUIRED = auto()


def start(state: State, opening: Opening, chance: Chance) -> list[SnydEvent]:
    known = opening.last_loser if opening.first_seat is None else opening.first_seat
    seat, rolls = _roll_for_start(state, chance) if known is None else (known, [])
    return [*rolls, *_new_round(state, seat, state.dice_counts, chance)]


def legal_moves(state: State, seat: int) -> list[Move]:
    if seat != state.turn:
        return []
    bids = bids_up_to(_highest_count(state), state.options.unnamed_bids)
    if state.bid is None:
        return [*bids]
    standing = _bid_order(state.bid)
    return [*(bid for bid in bids if _bid_order(bid) > standing), Lift()]


def decide(state: State, seat: int, move: Move, chance: Chance) -> list[SnydEvent]:
    match move:
        case _ if seat != state.turn:
            raise Illegal(Reason.NOT_ON_TURN)
        case Bid(face=None) if not state.options.unnamed_bids:
            raise Illegal(SnydReason.FACE_REQUIRED)
        case Bid() if move.count > _highest_count(state):
            raise Illegal(SnydReason.BID_TOO_HIGH)
        case Bid() if state.bid and _bid_order(move) <= _bid_order(state.bid):
            raise Illegal(SnydReason.BID_TOO_LOW)
        case Bid():
            return [BidMade(seat=seat, count=move.count, face=move.face)]
        case Lift() if state.bid:
            return _lift(state, state.bid, chance)
        case Lift():
            raise Illegal(SnydReason.NO_BID_STANDING)
        case _:
            raise Illegal(Reason.NOT_IN_THIS_GAME)


def _bid_order(bid: Bid | StandingBid) -> tuple[int, int]:
    return bid.count, bid.face or 0


def _highest_count(state: State) -> int:
    stairs = len(state.seating.playing) if state.options.stairs else 0
    return sum(state.dice_counts.values()) + stairs


@cache
def bids_up_to(highest_count: int, unnamed: bool) -> tuple[Bid, ...]:
    if highest_count == 0:
        return ()
    faces = (None, *FACES) if unnamed else FACES
    highest = (Bid(count=highest_count, face=face) for face in faces)
    return (*bids_up_to(highest_count - 1, unnamed), *highest)


def _roll_for_start(state: State, chance: Chance) -> tuple[int, list[OpeningRolled]]:
    contenders, attempts = list(state.seating.order), count()
    rolls: list[OpeningRolled] = []
    while len(contenders) > 1:
        attempt = next(attempts)
        hands = {s: chance.opening_throw(s, attempt, state.options.dice) for s in contenders}
        rolls += [OpeningRolled(seat=s, dice=dice, total=sum(dice)) for s, dice in hands.items()]
        highest = max(map(sum, hands.values()))
        contenders = [seat for seat, dice in hands.items() if sum(dice) == highest]
    return contenders[0], rolls


def _new_round(
    state: State, opener: int, dice_counts: Mapping[int, int], chance: Chance
) -> list[SnydEvent]:
    hands = (
        HandRolled(seat=seat, count=how_many, dice=chance.throw(seat, how_many))
        for seat in state.seating.order
        if (how_many := dice_counts.get(seat))
    )
    return [RoundStarted(round=state.round + 1, seat=opener), *hands]


def _lift(state: State, bid: StandingBid, chance: Chance) -> list[SnydEvent]:
    lift, playing = _count_lift(state, bid), state.seating.playing
    left = {seat: state.dice_counts[seat] - (seat != lift.wrong) for seat in playing}
    events: list[SnydEvent] = [
        CupsLifted(lift=lift),
        DicePutAway(seats=[seat for seat in playing if seat != lift.wrong]),
    ]
    if winners := [seat for seat in playing if left[seat] == 0]:
        events.append(PlayersOut(seats=winners))
    if len(playing) - len(winners) > 1:
        events += _new_round(state, lift.wrong, left, chance)
    return events


def _count_lift(state: State, bid: StandingBid) -> SnydLift:
    stairs = state.options.stairs

    def total(face: int) -> int:
        return sum(share(dice, face, stairs) for dice in state.hands.values())

    face = bid.face or max(reversed(FACES), key=total)
    return SnydLift(
        round=state.round,
        bid=bid,
        lifter=state.turn,
        face=face,
        total=total(face),
        hands=[
            CountedHand(
                seat=seat,
                dice=list(dice),
                share=share(dice, face, stairs),
                stair=is_stair(dice, stairs),
            )
            for seat, dice in state.hands.items()
        ],
        wrong=state.turn if total(face) >= bid.count else bid.seat,
    )
