"""Samples the hidden cards, consistently with what one seat has seen (determinisation)."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from meyer_sdk.brede_mette import BredeMetteGame

from .cardset import BIT, WHOLE_DECK, CardSet, card_set, each
from .memory import Memory
from .model import QUEEN, Position


class Deals:
    """An endless iterable of possible deals. It is seeded by what the seat knows."""

    def __init__(self, game: BredeMetteGame, memory: Memory) -> None:
        state = game.state
        self._known = known = _known_cards(game, memory)
        self._missing = [
            seat.card_count - hand.bit_count()
            for seat, hand in zip(state.seats, known.hands, strict=True)
        ]
        self._face_down = state.stock_count - len(known.stock)
        placed = sum(known.hands) | sum(known.stock) | known.open | known.beaten
        self._unseen = WHOLE_DECK & ~placed & ~memory.shown
        self.first = next(iter(self))

    @property
    def is_certain(self) -> bool:
        """Whether only one deal is possible, because every unseen card must be in the same hand."""
        return self._unseen.bit_count() == max(self._missing) and not self._face_down

    def __iter__(self) -> Iterator[Position]:
        known, rng = self._known, Random(repr((self._known, self._unseen)))
        unseen, wanted = list(each(self._unseen & ~QUEEN)), sum(self._missing) + self._face_down
        # Unseen cards may have been discarded in an old game, but the queen never is.
        queen = list(each(self._unseen & QUEEN))
        while True:
            hidden = queen + rng.sample(unseen, wanted - len(queen))
            rng.shuffle(hidden)
            cards = iter(hidden)
            hands = [
                hand | sum(islice(cards, missing))
                for hand, missing in zip(known.hands, self._missing, strict=True)
            ]
            yield known._replace(hands=tuple(hands), stock=(*cards, *known.stock))


def _known_cards(game: BredeMetteGame, memory: Memory) -> Position:
    """The position with only those cards whose place the seat knows."""
    state = game.state
    order: list[int | None] = [seat.seat for seat in state.seats]
    you = order.index(game.you)
    hands: list[CardSet] = list(memory.held)
    hands[you] = card_set(state.hand or [])
    return Position(
        trump=state.trump,
        transfers_go_back=game.options.transfer_to == "attacker",
        playing=tuple(player for player, seat in enumerate(state.seats) if not seat.out),
        hands=tuple(hands),
        stock=(BIT[state.upcard],) if state.upcard else (),
        turn=you,
        attacker=order.index(state.attacker) if state.pile else you,
        open=card_set(entry.card for entry in state.pile if not entry.beaten_by),
        beaten=sum(card_set([e.card, e.beaten_by]) for e in state.pile if e.beaten_by),
    )
