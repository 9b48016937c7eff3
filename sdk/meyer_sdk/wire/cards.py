"""How playing cards are written: rank then suit, as in `2C`, `10H` and `QD`."""

from collections.abc import Iterable
from typing import Annotated, Final, Literal, TypeAlias

from pydantic import AfterValidator, Field
from pydantic_core import PydanticCustomError

from .base import OpenEnum

Suit: TypeAlias = Annotated[Literal["C", "D", "H", "S"], OpenEnum("Suit")]

RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS: Final[tuple[Suit, ...]] = ("C", "D", "H", "S")
DECK: Final = tuple(rank + suit for rank in RANKS for suit in SUITS)
_SORT_INDEX: Final = {card: place for place, card in enumerate(DECK)}


def in_order(cards: Iterable[str]) -> list[str]:
    """The cards by rank, then suit."""
    return sorted(cards, key=_SORT_INDEX.__getitem__)


def _require_distinct(cards: list[str]) -> list[str]:
    if len(set(cards)) < len(cards):
        raise PydanticCustomError("repeated_card", "List should hold each card once")
    return cards


Card: TypeAlias = Annotated[str, Field(pattern=r"^([2-9]|10|[JQKA])[CDHS]$", examples=["QD"])]
DistinctCards: TypeAlias = Annotated[list[Card], AfterValidator(_require_distinct)]
