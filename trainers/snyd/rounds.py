"""A round between two as arrays, and the arithmetic that both solvers use."""

from collections import Counter
from functools import cache
from math import factorial, prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from meyer_server.games.snyd.counting import FACES, share
from meyer_server.games.snyd.duel import Variant, hands

Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.intp]


@cache
def chances(dice: int) -> Floats:
    """Of each hand."""
    orders = [factorial(dice) / prod(map(factorial, Counter(h).values())) for h in hands(dice)]
    weights: Floats = np.array(orders, np.float32) / 6**dice
    return weights


def lift_wins(variant: Variant, own: int, other: int) -> Floats:
    """1 if a lift wins and -1 if it loses, by the lifter's hand, the bid and the other hand."""
    mine, theirs = (
        np.array([[share(hand, face, variant.stairs) for face in FACES] for hand in hands(dice)])
        for dice in (own, other)
    )
    totals: dict[int | None, Ints] = {
        face: np.add.outer(mine[:, n], theirs[:, n]) for n, face in enumerate(FACES)
    }
    totals[None] = np.max([*totals.values()], axis=0)
    false = [totals[bid.face] < bid.count for bid in variant.ladder(own + other)]
    return np.stack(false, axis=1).astype(np.float32) * 2 - 1


def in_parts(shares: Floats, parts: int) -> Ints:
    """The last axis as whole numbers that add up to `parts`, by the largest remainders."""
    whole, remainders = np.divmod(shares * parts, 1)
    places = np.argsort(np.argsort(-remainders, kind="stable"), kind="stable")
    rounded: Ints = (whole + (places < parts - whole.sum(-1, keepdims=True))).astype(np.intp)
    return rounded


def dot(first: Floats, second: Floats) -> Floats:
    """Along the last axis, which is kept. For short rows this is far quicker than `sum`."""
    sums: Floats = np.einsum("...i,...i", first, second)
    return sums[..., None]


def normalised(weights: Floats) -> Floats:
    return weights / dot(weights, np.ones(weights.shape[-1], np.float32))
