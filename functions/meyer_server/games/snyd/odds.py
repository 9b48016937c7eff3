"""The odds of Snyd's bids, from one player's view.

Named bids are exact. So are unnamed ones against few dice; against more, they are estimated.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, zip_longest
from math import comb, exp, factorial, prod
from operator import add
from typing import Final, NamedTuple, TypeAlias

from meyer_sdk import MoveOdds
from meyer_sdk.snyd import Bid, SnydGame

from .counting import FACES, JOKER, is_stair, share

MAX_DICE_TO_ENUMERATE: Final = 8
NEGLIGIBLE: Final = 1e-4
WEIGHT_SCALE: Final = 2**10
CACHE_SIZE: Final = 128

Ways: TypeAlias = tuple[int, ...]
"""In how many ways a sum comes to 0, 1, 2 and so on."""
Tally: TypeAlias = Callable[[Sequence[int], bool], int]
"""Packs a hand's counts into an int, one per byte, so that adding two ints adds each count."""
Tallies: TypeAlias = Mapping[int, float]
"""The chance of each tally."""


class Knowledge(NamedTuple):
    """All that a player knows of the dice on the table."""

    hand: tuple[int, ...]
    others: tuple[int, ...]
    """How many dice are under each other cup."""
    stairs: bool

    @classmethod
    def of(cls, game: SnydGame) -> "Knowledge":
        others = (s.dice_count for s in game.state.seats if s.seat != game.you and not s.out)
        return cls(tuple(sorted(game.state.dice or ())), tuple(sorted(others)), game.options.stairs)

    def chance(self, count: int, face: int | None) -> float:
        """The chance that the table holds at least `count` of this face, or of any one if None."""
        chances = _unnamed(self) if face is None else _named(self, face)
        return chances[count] if count < len(chances) else 0.0


def odds(game: SnydGame) -> list[MoveOdds]:
    if not game.legal_moves:
        return []
    known, standing = Knowledge.of(game), game.state.bid
    lift = 1 - known.chance(standing.count, standing.face) if standing else 0.0
    return [
        MoveOdds(move=m, chance=known.chance(m.count, m.face) if isinstance(m, Bid) else lift)
        for m in game.legal_moves
    ]


@lru_cache(CACHE_SIZE)
def _named(known: Knowledge, face: int) -> Sequence[float]:
    certain = [1.0] * share(known.hand, face, known.stairs)
    hands = tuple(_hand_ways(dice, face, known.stairs) for dice in known.others)
    return [*certain, *_unseen_share(hands)]


@lru_cache(CACHE_SIZE)
def _unseen_share(hands: tuple[Ways, ...]) -> Sequence[float]:
    return _or_more(_convolve(hands))


@cache
def _hand_ways(dice: int, face: int, stairs: bool) -> Ways:
    # Two sides of a die count for a face, and four do not.
    ways = [comb(dice, hits) * 2**hits * 4 ** (dice - hits) for hits in range(dice + 1)]
    if stairs:
        ways[share(range(1, dice + 1), face, stairs=False)] -= factorial(dice)
        ways.append(factorial(dice))
    return tuple(ways)


@lru_cache(CACHE_SIZE)
def _unnamed(known: Knowledge) -> Sequence[float]:
    own = [share(known.hand, face, known.stairs) for face in FACES]
    method = _enumerated if sum(known.others) <= MAX_DICE_TO_ENUMERATE else _estimated
    totals = method(own, known.others, known.stairs)
    chances = _or_more([totals.get(total, 0.0) for total in range(max(totals) + 1)])
    # Clamp to the bounds that the exact named bids give, which corrects the estimate's tails.
    by_count = zip_longest(chances, *(_named(known, face) for face in FACES), fillvalue=0.0)
    return [min(max(chance, *named), sum(named)) for chance, *named in by_count]


def _enumerated(own: Sequence[int], others: Sequence[int], stairs: bool) -> dict[int, float]:
    """The exact chance of each total on the best face, by enumerating the other hands."""
    totals: dict[int, float] = defaultdict(float)
    for shares, chance in _summed(_hand(dice, stairs, _shares) for dice in others).items():
        totals[max(map(add, own, shares.to_bytes(len(FACES))))] += chance
    return totals


def _estimated(own: Sequence[int], others: Sequence[int], stairs: bool) -> dict[int, float]:
    """Estimates `_enumerated` by treating plain dice (no joker, in no stair) as independent.

    Such dice are distributed as five independent Poisson counts, conditioned on their sum.
    It draws no random numbers, so a view always gets the same odds. It is furthest off, by about
    0.014, when most cups hold two dice.
    """
    faces = [_poisson(sum(_plain_mean(dice, face, stairs) for dice in others)) for face in FACES]
    all_ways = _convolve(faces)
    tallies = _summed((_hand(dice, stairs, _wild_and_plain) for dice in others), NEGLIGIBLE)
    cases = [(*divmod(tally, 256), chance) for tally, chance in tallies.items()]
    even_spread = (sum(own) + min(plain for _, plain, _ in cases)) // len(FACES)
    totals: dict[int, float] = defaultdict(float)
    below: Ways = ()
    for best in range(max(*own, even_spread), max(own) + max(map(len, faces))):
        at_most = _convolve([ways[: best - n + 1] for ways, n in zip(faces, own, strict=True)])
        exactly = [these - fewer for these, fewer in zip_longest(at_most, below, fillvalue=0)]
        below = at_most
        for wild, plain, chance in cases:
            if plain < len(exactly) and exactly[plain]:
                totals[wild + best] += chance * exactly[plain] / all_ways[plain]
    return totals


def _plain_mean(dice: int, face: int, stairs: bool) -> float:
    return dice / 6 - (_stair_chance(dice) if stairs and face <= dice else 0)


def _stair_chance(dice: int) -> float:
    return prod(left / 6 for left in range(1, dice + 1))


def _poisson(mean: float) -> Ways:
    """Poisson weights scaled to integers, cut off where they fall below 1."""
    weights = [WEIGHT_SCALE * exp(-mean)]
    while len(weights) <= mean or weights[-1] >= 1:
        weights.append(weights[-1] * mean / len(weights))
    return tuple(map(round, weights))


def _shares(hand: Sequence[int], stairs: bool) -> int:
    return int.from_bytes(share(hand, face, stairs) for face in FACES)


def _wild_and_plain(hand: Sequence[int], stairs: bool) -> int:
    """What the hand adds to every face alike, and how many of its dice count for one alone."""
    if is_stair(hand, stairs):
        return int.from_bytes([len(hand) + 1, 0])
    return int.from_bytes([hand.count(JOKER), len(hand) - hand.count(JOKER)])


@cache
def _hand(dice: int, stairs: bool, tally: Tally) -> Tallies:
    die: dict[int, float] = defaultdict(float)
    for side in range(1, 7):
        die[tally([side], False)] += 1 / 6
    tallies = defaultdict(float, _summed([die] * dice))
    stair = range(1, dice + 1)
    tallies[tally(stair, False)] -= _stair_chance(dice)
    tallies[tally(stair, stairs)] += _stair_chance(dice)
    return tallies


def _summed(parts: Iterable[Tallies], negligible: float = 0.0) -> Tallies:
    total: Tallies = {0: 1.0}
    for part in parts:
        sums: dict[int, float] = defaultdict(float)
        for first, chance in total.items():
            for second, factor in part.items():
                sums[first + second] += chance * factor
        total = {tally: chance for tally, chance in sums.items() if chance > negligible}
    return total


def _convolve(parts: Sequence[Ways]) -> Ways:
    """The ways for the sum of independent parts.

    Each part is written as the digits of one huge number, since Python multiplies those quickly.
    """
    width = prod(sum(ways) or 1 for ways in parts).bit_length()
    product = prod(sum(n << width * place for place, n in enumerate(ways)) for ways in parts)
    digit = (1 << width) - 1
    return tuple(product >> shift & digit for shift in range(0, product.bit_length(), width))


def _or_more(weights: Sequence[float]) -> list[float]:
    """From the weight of each count, the chance of that count or more."""
    sums = [*accumulate(reversed(weights))]
    return [weight / sums[-1] for weight in reversed(sums)]
