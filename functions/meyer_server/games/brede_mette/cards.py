"""Which card beats which."""

from typing import Final

from meyer_sdk.wire.cards import RANKS, SUITS, Suit

METTE: Final = "QD"


def rank(card: str) -> int:
    """From 0 for a two to 12 for an ace."""
    return RANKS.index(card[:-1])


def suit(card: str) -> Suit:
    return SUITS[SUITS.index(card[-1])]


def beats(card: str, target: str, trump: str) -> bool:
    if METTE in (card, target):
        return False
    return rank(card) > rank(target) if suit(card) == suit(target) else suit(card) == trump
