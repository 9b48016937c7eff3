"""Every move of every game that the wire can carry, give or take cards of mixed ranks."""

from contextlib import suppress
from functools import cache
from itertools import combinations, product
from typing import get_args

from pydantic import ValidationError

from meyer_sdk import Move, UnknownMove
from meyer_sdk.wire.base import KNOWN_ONLY
from meyer_sdk.wire.cards import DECK

_ALIKE = [DECK[first : first + 4] for first in range(0, 52, 4)]
_SETS = [list(cards) for rank in _ALIKE for n in (1, 2, 3, 4) for cards in combinations(rank, n)]
_VALUES = {
    "value": range(100),
    "count": range(120),
    "face": [None, *range(7)],
    "card": DECK,
    "target": DECK,
    "cards": _SETS + [list(DECK[first : first + 2]) for first in range(3, 51, 4)],
}


@cache
def every_move():
    moves = []
    for model in get_args(get_args(Move)[0]):
        fields = [name for name in model.model_fields if name != "type"]
        for values in (
            product(*(_VALUES[name] for name in fields)) if model is not UnknownMove else ()
        ):
            with suppress(ValidationError):
                moves.append(
                    model.model_validate(dict(zip(fields, values, strict=True)), context=KNOWN_ONLY)
                )
    return moves
