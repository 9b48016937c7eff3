"""Brede Mette's audit: tracks each card from the stock to a hand, the pile and the discards."""

from collections.abc import Iterable
from typing import Final

from ..brede_mette import (
    BredeMetteGame,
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
from ..events import FirstSeatDrawn, PlayersOut
from ..wire.unions import Event
from .audit import Audit, Chance
from .checks import Mismatch, expect, require, revealed

_HAND_SIZE: Final = 3


class BredeMetteAudit(Audit[BredeMetteGame]):
    def __init__(self, game: BredeMetteGame, chance: Chance) -> None:
        super().__init__(game, chance)
        self._stock: list[str] = []
        self._hands: dict[int, set[str]] = {}
        self._to_deal: list[int] = []
        self._trump: str | None = None
        self._covers: dict[str, str | None] = {}
        """Each card of the pile, with its cover."""
        self._discarded = 0

    def check_event(self, event: Event) -> None:
        if self._trump is None:
            self._check_deal(event)
        else:
            self._check_play(event)

    def check_state(self) -> None:
        state, you = self.game.state, self.game.you
        card_counts = {seat: len(hand) for seat, hand in self._hands.items()}
        expect("trump", state.trump, self._trump)
        expect("upcard", state.upcard, self._stock[-1] if self._stock else None)
        expect("stock_count", state.stock_count, len(self._stock))
        expect("discard_count", state.discard_count, self._discarded)
        expect("card_count", {s.seat: s.card_count for s in state.seats}, card_counts)
        expect("hand", sorted(state.hand or ()), [] if you is None else sorted(self._hand(you)))
        expect("pile", [(p.card, p.beaten_by) for p in state.pile], list(self._covers.items()))

    def _check_deal(self, event: Event) -> None:
        match event:
            case FirstSeatDrawn(seat=seat):
                expect("seat", seat, self.chance.lot())
                self.choose_first(seat)
            case DeckShuffled(first_hand=seat) if not self._stock:
                self.begin(seat)
                self._stock = self.chance.deck()
                expect("deck", revealed(event.deck), self._stock)
                order, first = self.game.order, self.game.order.index(seat)
                self._to_deal = order[first:] + order[:first]
                self._hands = {seat: set() for seat in order}
            case CardsDealt() if self._to_deal:
                expect("seat", event.seat, self._to_deal.pop(0))
                self._fill_hand(event)
            case TrumpTurned(card=card) if self._stock and not self._to_deal:
                expect("card", card, self._stock.pop(0))
                expect("trump", event.trump, card[-1])
                self._stock.append(card)
                self._trump = event.trump
            case _:
                raise Mismatch("the deal does not go on like this")

    def _check_play(self, event: Event) -> None:
        match event:
            case CardsLed() | CardsAdded() | PileTransferred():
                self._take_from_hand(event.seat, event.cards)
                self._covers |= dict.fromkeys(event.cards)
            case CardBeaten():
                self._cover(event, in_place_of=None)
            case CoverExchanged(taken_back=taken_back):
                self._cover(event, in_place_of=taken_back)
                self._hand(event.seat).add(taken_back)
            case CardsDrawn():
                drawn = self._fill_hand(event)
                expect("upcard", event.upcard, None if self._stock else drawn[-1])
            case PileDiscarded(cards=cards):
                self._clear_pile(cards)
                self._discarded += len(cards)
            case PilePickedUp(seat=seat, cards=cards):
                self._clear_pile(cards)
                self._hand(seat).update(cards)
            case PlayersOut():
                pass
            case _:
                raise Mismatch("Brede Mette has no such event after the deal")

    def _hand(self, seat: int) -> set[str]:
        require(seat in self._hands, f"seat {seat} is not in the game")
        return self._hands[seat]

    def _fill_hand(self, event: CardsDealt | CardsDrawn) -> list[str]:
        hand = self._hand(event.seat)
        cards = self._stock[: max(0, _HAND_SIZE - len(hand))]
        require(cards, f"no card is due to seat {event.seat}")
        expect("cards", revealed(event.cards), cards)
        expect("count", event.count, len(cards))
        hand.update(cards)
        del self._stock[: len(cards)]
        return cards

    def _take_from_hand(self, seat: int, cards: Iterable[str]) -> None:
        hand = self._hand(seat)
        for card in cards:
            require(card in hand, f"seat {seat} does not hold {card}")
            hand.remove(card)

    def _cover(self, event: CardBeaten | CoverExchanged, in_place_of: str | None) -> None:
        require(event.target in self._covers, f"{event.target} is not in the pile")
        expect(f"the earlier cover of {event.target}", in_place_of, self._covers[event.target])
        self._take_from_hand(event.seat, [event.card])
        # Check the suit now. Clearing the pile would catch it too, but would blame a later event.
        fits = event.card[-1] in (event.target[-1], self._trump)
        require(fits, f"{event.card} cannot have covered {event.target}")
        self._covers[event.target] = event.card

    def _clear_pile(self, cards: list[str]) -> None:
        # Compare in order, because only the order shows which card each cover lay on.
        expect("cards", cards, [card for pair in self._covers.items() for card in pair if card])
        self._covers = {}


AUDIT = BredeMetteAudit
