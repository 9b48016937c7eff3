"""Texts that the dice games share: the names of a die's faces, and the outcome of a lift."""

from typing import Final

from .language import Phrase
from .voice import Voice

ONE_OF: Final = {
    1: Phrase("one", "etter"),
    2: Phrase("two", "toer"),
    3: Phrase("three", "treer"),
    4: Phrase("four", "firer"),
    5: Phrase("five", "femmer"),
    6: Phrase("six", "sekser"),
}
SEVERAL_OF: Final = {
    face: Phrase(f"{en}es" if face == 6 else f"{en}s", f"{da}e")
    for face, (en, da) in ONE_OF.items()
}


def held(lifter: int, v: Voice) -> str:
    who = v.who_mid_sentence(lifter)
    return v.say(f"it held, and {who} lost the round", f"den holdt, og {who} tabte runden")


def failed(loser: int, v: Voice) -> str:
    who = v.who_mid_sentence(loser)
    return v.say(
        f"it did not hold, and {who} lost the round", f"den holdt ikke, og {who} tabte runden"
    )


def lied(liar: int, v: Voice) -> str:
    if liar in v.stood_in_for:
        return failed(liar, v)  # The lie may have been the bot's.
    who = v.who_mid_sentence(liar)
    return v.say(f"{who} lied and lost the round", f"{who} løj og tabte runden")
