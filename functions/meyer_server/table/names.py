"""Display names that cannot be mistaken for another player's, or for "you"."""

import unicodedata
from collections.abc import Mapping
from itertools import count
from typing import Final

from ..texts.typed import visible

_YOU: Final = frozenset(["you", "du", "dig", "i", "jer", "de", "dem"])


def display_names(names: Mapping[int, str]) -> dict[int, str]:
    """Makes names unique: the lowest seat keeps a name, and later ones get a number added."""
    as_given = set(map(_normalised, names.values()))
    if len(as_given - _YOU) == len(names):
        return dict(names)
    shown, taken = {}, set(_YOU)
    for seat, name in sorted(names.items()):
        if _normalised(name) in taken:
            numbered = (f"{name} {number}" for number in count(2))
            name = next(one for one in numbered if _normalised(one) not in taken | as_given)
        shown[seat] = name
        taken.add(_normalised(name))
    return shown


def _normalised(name: str) -> str:
    if name.isascii():
        return name.lower().replace(" ", "")
    return visible(unicodedata.normalize("NFKC", name)).casefold()
