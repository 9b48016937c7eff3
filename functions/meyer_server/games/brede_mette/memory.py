"""What a player with perfect recall knows beyond the view. All of it is public."""

from typing import NamedTuple

from .cardset import CardSet, card_set
from .state import IDLE_PILES_TO_STALEMATE, State


class Memory(NamedTuple):
    shown: CardSet
    """Every card that has been face up. Any not in a hand, the pile or the stock is gone."""
    held: tuple[CardSet, ...]
    """The shown cards in each player's hand, in the order of play."""
    idle_piles: int
    may_exchange: bool

    @property
    def piles_to_stalemate(self) -> int:
        return IDLE_PILES_TO_STALEMATE - self.idle_piles


def recall(state: State, seat: int) -> Memory:
    return Memory(
        shown=state.shown,
        held=tuple(card_set(state.hands[other]) & state.shown for other in state.seating.order),
        idle_piles=max(0, state.piles_ended - state.last_progress),
        may_exchange=bool(state.pile and state.pile.drawn),
    )
