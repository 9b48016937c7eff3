"""How many a hand counts towards a bid, with jokers and stairs."""

from collections.abc import Sequence
from typing import Final

JOKER: Final = 1
FACES: Final = (2, 3, 4, 5, 6)


def is_stair(dice: Sequence[int], stairs: bool) -> bool:
    return stairs and sorted(dice) == list(range(1, len(dice) + 1))


def share(dice: Sequence[int], face: int, stairs: bool) -> int:
    if is_stair(dice, stairs):
        return len(dice) + 1
    return dice.count(face) + dice.count(JOKER)
