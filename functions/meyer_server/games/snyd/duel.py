"""The expert's trained strategy for two players, which looks at the last two bids.

A policy file is an array of cells, indexed by both players' dice counts and then the own hand.
Each hand has one cell for opening, then one per standing bid and `BidPattern`. A cell is `SLOTS`
equally likely bytes, each saying how many steps to raise the bid by, or 0 to lift.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache
from itertools import accumulate, combinations_with_replacement, product
from typing import Final, NamedTuple

from meyer_sdk.snyd import Bid

from ..policy import read_policy
from .counting import FACES
from .moves import bids_up_to
from .odds import Knowledge
from .state import BidPair

LIFT: Final = 0
SLOTS: Final = 4
DICE_COUNTS: Final = [*product(range(1, 7), range(1, 7))]
"""Each pair of own and opponent's dice counts, in the order of the policy file."""


class BidPattern(IntEnum):
    """How the standing bid relates to the bid before it."""

    OPENING = 0
    SAME_FACE = 1
    OTHER_FACE = 2


class Variant(NamedTuple):
    """The options that affect a round. Each combination has its own policy files."""

    stairs: bool
    unnamed_bids: bool

    @property
    def faces(self) -> tuple[int | None, ...]:
        return (None, *FACES) if self.unnamed_bids else FACES

    def ladder(self, dice: int) -> tuple[Bid, ...]:
        """Every possible bid, lowest first, for two players with this many dice in all."""
        return bids_up_to(dice + 2 * self.stairs, self.unnamed_bids)

    def rung(self, bid: BidPair) -> int:
        """A bid's index in `ladder`."""
        count, face = bid
        return (count - 1) * len(self.faces) + self.faces.index(face)

    def file(self, kind: str) -> str:
        return "-".join([kind, *(name for name in self._fields if getattr(self, name))]) + ".policy"


@cache
def hands(dice: int) -> Sequence[tuple[int, ...]]:
    return [*combinations_with_replacement(range(1, 7), dice)]


def steps(variant: Variant, known: Knowledge, bids: Sequence[BidPair]) -> Mapping[int, int]:
    """The weight of each number of steps to raise the bid by, where 0 means lift."""
    hand, [other_dice] = known.hand, known.others
    match = len(hand), other_dice
    cell = _first_cells(variant)[match] + hands(len(hand)).index(hand) * _cells(variant, sum(match))
    if bids:
        cell += 1 + variant.rung(bids[-1]) * len(BidPattern) + _bid_pattern(bids)
    return Counter(_policy(variant)[cell * SLOTS : (cell + 1) * SLOTS])


def _bid_pattern(bids: Sequence[BidPair]) -> BidPattern:
    faces = [face for _, face in bids]
    if len(faces) == 1:
        return BidPattern.OPENING
    return BidPattern.SAME_FACE if faces[-1] == faces[-2] else BidPattern.OTHER_FACE


def _cells(variant: Variant, dice: int) -> int:
    return 1 + len(variant.ladder(dice)) * len(BidPattern)


@cache
def _first_cells(variant: Variant) -> Mapping[tuple[int, int], int]:
    sizes = (len(hands(own)) * _cells(variant, own + other) for own, other in DICE_COUNTS)
    return dict(zip(DICE_COUNTS, accumulate(sizes, initial=0), strict=False))


@cache
def _policy(variant: Variant) -> bytes:
    return read_policy(__package__, variant.file("duel"))
