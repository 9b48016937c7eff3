"""The events that the deal and each move of Brede Mette cause."""

from typing import Final

from meyer_sdk import Move
from meyer_sdk.brede_mette import (
    Add,
    Beat,
    BredeMetteEvent,
    CardBeaten,
    CardsAdded,
    CardsDealt,
    CardsDrawn,
    CardsLed,
    CoverExchanged,
    DeckShuffled,
    Done,
    Exchange,
    Lead,
    PileDiscarded,
    PilePickedUp,
    PileTransferred,
    Transfer,
    TrumpTurned,
)
from meyer_sdk.events import PlayersOut

from ..chance import Chance
from ..lot import choose_first_seat
from ..ruleset import Illegal, Opening
from .cards import suit
from .legality import why_illegal
from .state import State, evolve

HAND_SIZE: Final = 3


def start(state: State, opening: Opening, chance: Chance) -> list[BredeMetteEvent]:
    first_hand, drawn = choose_first_seat(state.seating, opening, chance)
    deck = chance.deck()
    cards = iter(deck)
    hands = [
        CardsDealt(seat=seat, count=HAND_SIZE, cards=[next(cards) for _ in range(HAND_SIZE)])
        for seat in state.seating.round_from(first_hand)
    ]
    upcard = next(cards)
    turned = TrumpTurned(card=upcard, trump=suit(upcard))
    return [*drawn, DeckShuffled(first_hand=first_hand, deck=deck), *hands, turned]


def decide(state: State, seat: int, move: Move, chance: Chance) -> list[BredeMetteEvent]:
    if reason := why_illegal(state, seat, move):
        raise Illegal(reason)
    events: list[BredeMetteEvent] = []
    event: BredeMetteEvent | None = _move_event(state, seat, move)
    while event:
        events.append(event)
        state = evolve(state, event)
        event = _automatic_event(state, seat)
    return events


def _move_event(state: State, seat: int, move: Move) -> BredeMetteEvent:
    if isinstance(move, Lead):
        return CardsLed(seat=seat, cards=move.cards, defender=state.seating.after(seat))
    pile = state.pile
    assert pile, "only a lead is legal without a pile"
    match move:
        case Add(cards=cards):
            return CardsAdded(seat=seat, cards=cards)
        case Transfer(cards=cards):
            goes_back = state.options.transfer_to == "attacker"
            defender = pile.attacker if goes_back else state.seating.after(seat)
            return PileTransferred(seat=seat, cards=cards, defender=defender)
        case Beat(card=card, target=target) | Exchange(card=card, target=target):
            if cover := pile.covers[target]:
                return CoverExchanged(seat=seat, card=card, target=target, taken_back=cover)
            return CardBeaten(seat=seat, card=card, target=target)
        case Done():
            return PileDiscarded(seat=seat, cards=pile.cards)
        case _:
            return PilePickedUp(seat=seat, cards=pile.cards)


def _automatic_event(state: State, seat: int) -> BredeMetteEvent | None:
    """The next automatic event after this seat's move: a draw, a discard or players going out."""
    pile, stock = state.pile, state.stock
    if cards := list(stock[: max(0, HAND_SIZE - len(state.hands[seat]))]):
        upcard = stock[-1] if len(cards) == len(stock) else None
        return CardsDrawn(seat=seat, count=len(cards), cards=cards, upcard=upcard)
    if pile and pile.all_beaten and not pile.drawn:
        return PileDiscarded(seat=pile.defender, cards=pile.cards)
    if not pile and (empty := [s for s in state.seating.playing if not state.hands[s]]):
        return PlayersOut(seats=empty)
    return None
