"""Strips invisible characters, which often come along with pasted text."""

import re
import unicodedata
from typing import Final

# Unicode's Default_Ignorable_Code_Point, which Python does not offer.
_IGNORABLE: Final = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Symbols and letters that Unicode itself names as blank.
_BLANK: Final = "\u2800\u303f\U00013441\U00013442\U00016fe4\U0001d159"


def visible(text: str) -> str:
    """The text without whitespace and invisible characters."""
    return "".join(
        character
        for character in _IGNORABLE.sub("", text)
        if not (character.isspace() or character in _BLANK)
        and unicodedata.category(character) != "Cf"
    )
