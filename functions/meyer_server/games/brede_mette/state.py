"""Brede Mette's full state, secrets included, and how events change it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final

from meyer_sdk.brede_mette import (
    BredeMetteEvent,
    BredeMetteOptions,
    CardBeaten,
    CardsAdded,
    CardsDealt,
    CardsDrawn,
    CardsLed,
    CoverExchanged,
    DeckShuffled,
    PileDiscarded,
    PilePickedUp,
    PileTransferred,
    TrumpTurned,
)
from meyer_sdk.events import PlayersOut
from meyer_sdk.wire.cards import Suit, in_order

from ..ruleset import OnTurn, Standing
from ..seating import Seating, with_seat
from .cards import METTE
from .cardset import CardSet, card_set
from .pile import Pile

IDLE_PILES_TO_STALEMATE: Final = 100


@dataclass(frozen=True)
class State:
    options: BredeMetteOptions
    seating: Seating
    hands: Mapping[int, tuple[str, ...]]
    leader: int
    stock: tuple[str, ...] = ()
    """From the top, so the upcard is last."""
    trump: Suit = "C"
    pile: Pile | None = None
    discarded: int = 0
    piles_ended: int = 0
    last_progress: int = 0
    """The number of the last pile in which a card was drawn or discarded, or someone went out."""
    shown: CardSet = 0
    """Every card that has been face up. Incomplete in a game that release 1.0 began."""


def initial(options: BredeMetteOptions, seating: Seating) -> State:
    return State(options, seating, dict.fromkeys(seating.order, ()), seating.order[0])


def evolve(state: State, event: BredeMetteEvent) -> State:
    match event:
        case DeckShuffled(first_hand=seat, deck=[*deck]):
            return replace(state, leader=seat, stock=tuple(deck))
        case CardsDealt(seat=seat, count=count):
            return _draw(state, seat, count)
        case TrumpTurned(card=card, trump=trump):
            stock = (*state.stock[1:], card)
            return replace(state, trump=trump, stock=stock, shown=card_set([card]))
        case CardsLed(seat=seat, cards=cards, defender=defender):
            return _play(state, seat, cards, Pile(seat, defender, dict.fromkeys(cards)))
        case PlayersOut(seats=seats):
            seating = state.seating.without(seats)
            leader = seating.round_from(state.leader)[0]
            return replace(state, seating=seating, leader=leader, last_progress=state.piles_ended)
        case _:
            return _evolve_pile(state, state.pile, event) if state.pile else state


def _evolve_pile(state: State, pile: Pile, event: BredeMetteEvent) -> State:
    number = state.piles_ended + 1
    match event:
        case CardsAdded(seat=seat, cards=cards):
            return _play(state, seat, cards, pile.joined_by(cards))
        case PileTransferred(seat=seat, cards=cards, defender=defender):
            turned = replace(pile, attacker=seat, defender=defender)
            return _play(state, seat, cards, turned.joined_by(cards))
        case CardBeaten(seat=seat, card=card, target=target):
            return _play(state, seat, [card], pile.covered(target, card))
        case CoverExchanged(seat=seat, card=card, target=target, taken_back=old):
            pile = replace(pile, taken_back=(*pile.taken_back, (old, target)))
            return _take(_play(state, seat, [card], pile.covered(target, card)), seat, [old])
        case CardsDrawn(seat=seat, count=count):
            # Once a card is beaten, only the defender plays cards, and so only they draw.
            pile = replace(pile, drawn=pile.any_beaten)
            return replace(_draw(state, seat, count), pile=pile, last_progress=number)
        case PileDiscarded(seat=seat, cards=cards):
            state = replace(state, discarded=state.discarded + len(cards), last_progress=number)
            return replace(state, pile=None, piles_ended=number, leader=seat)
        case PilePickedUp(seat=seat, cards=cards):
            leader = state.seating.after(seat)
            return replace(_take(state, seat, cards), pile=None, piles_ended=number, leader=leader)
        case _:
            return state


def _play(state: State, seat: int, cards: Sequence[str], pile: Pile) -> State:
    hand = tuple(card for card in state.hands[seat] if card not in cards)
    shown = state.shown | card_set(cards)
    return replace(state, hands=with_seat(state.hands, seat, hand), pile=pile, shown=shown)


def _take(state: State, seat: int, cards: Iterable[str]) -> State:
    hand = tuple(in_order([*state.hands[seat], *cards]))
    return replace(state, hands=with_seat(state.hands, seat, hand))


def _draw(state: State, seat: int, count: int) -> State:
    return replace(_take(state, seat, state.stock[:count]), stock=state.stock[count:])


def on_turn(state: State) -> OnTurn:
    return OnTurn(state.pile.defender if state.pile else state.leader, state.piles_ended + 1)


def standing(state: State) -> Standing:
    out, playing = state.seating.out, state.seating.playing
    if len(playing) == 1:
        return Standing((*out, playing), playing, "played_out")
    if state.piles_ended - state.last_progress < IDLE_PILES_TO_STALEMATE:
        return Standing((*out, playing), playing, None)
    holder = tuple(seat for seat in playing if METTE in state.hands[seat])
    others = tuple(seat for seat in playing if seat not in holder)
    return Standing((*out, others, holder), playing, "stalemate")
