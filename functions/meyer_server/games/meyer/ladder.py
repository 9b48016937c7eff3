"""How throws are read and ranked."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Final

from meyer_sdk.meyer import MeyerOptions

MEYER: Final = 21
LILLE_MEYER: Final = 31
PAIRS: Final = (11, 22, 33, 44, 55, 66)


def read(dice: Sequence[int]) -> int:
    return 10 * max(dice) + min(dice)


THROWS: Final = tuple(read(dice) for dice in product(range(1, 7), repeat=2))
"""What each of the 36 equally likely throws reads as."""


class Ladder:
    """The order of throws and calls under one table's options."""

    def __init__(self, options: MeyerOptions) -> None:
        lille_meyer = [LILLE_MEYER] if options.lille_meyer else []
        if options.reversed_pairs:
            special = [66, 55, 44, 33, 22, *lille_meyer, 11, MEYER]
        else:
            special = [*PAIRS, *lille_meyer, MEYER]
        ordinary = set(THROWS) - set(special)
        if options.free_order:
            ordinary |= {10 * (value % 10) + value // 10 for value in ordinary}
        barred = () if options.on_32 == "plain" else (32, 23)

        self.rank = {value: rank for rank, value in enumerate([*sorted(ordinary), *special])}
        self.calls = tuple(value for value in self.rank if value not in barred)
        """What can be called, lowest first."""
        self.seen_throws = tuple(value for value in THROWS if value not in barred)
        """The equally likely throws that a player may have to call on, so without a shown 32."""
        self._step = int(options.must_raise)

    def holds(self, throw: int, call: int) -> bool:
        return self.rank[throw] >= self.rank[call]

    def ways_at_least(self, call: int, throws: Sequence[int] = THROWS) -> int:
        return sum(self.holds(throw, call) for throw in throws)

    def calls_over(self, standing: int | None) -> tuple[int, ...]:
        """The calls allowed in answer to this one, lowest first."""
        lowest = 0 if standing is None else self.calls.index(standing) + self._step
        return self.calls[lowest:]

    def true_calls(self, throw: int, standing: int | None) -> int:
        """How many of the calls allowed over `standing` this throw would make true."""
        return sum(self.holds(throw, call) for call in self.calls_over(standing))


@cache
def ladder(options: MeyerOptions) -> Ladder:
    return Ladder(options)
