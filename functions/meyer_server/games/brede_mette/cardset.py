"""Sets of cards as bitmasks, lowest rank in the lowest bits: small to store, fast to search."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Final, TypeAlias

from meyer_sdk.wire.cards import DECK, SUITS

from .cards import beats

CardSet: TypeAlias = int

BIT: Final = {card: 1 << place for place, card in enumerate(DECK)}
WHOLE_DECK: Final = (1 << len(DECK)) - 1


def card_set(cards: Iterable[str]) -> CardSet:
    return sum(BIT[card] for card in cards)


def names(cards: CardSet) -> list[str]:
    return [DECK[card.bit_length() - 1] for card in each(cards)]


def each(cards: CardSet) -> Iterator[CardSet]:
    while cards:
        yield cards & -cards
        cards &= cards - 1


def lowest(cards: CardSet) -> CardSet:
    return cards & -cards


def same_rank(cards: CardSet) -> CardSet:
    """All four cards of the highest rank in the set."""
    return 0b1111 << ((cards.bit_length() - 1) & ~3)


def by_rank(cards: CardSet) -> Iterator[CardSet]:
    while cards:
        alike = cards & same_rank(cards & -cards)
        yield alike
        cards ^= alike


def subsets(cards: CardSet) -> Iterator[CardSet]:
    """Every non-empty subset, starting with the whole set."""
    some = cards
    while some:
        yield some
        some = (some - 1) & cards


@cache
def of_suit(suit: str) -> CardSet:
    return card_set(DECK[SUITS.index(suit) :: len(SUITS)])


@cache
def beaters(target: CardSet, trump: str) -> CardSet:
    [name] = names(target)
    return card_set(card for card in DECK if beats(card, name, trump))
