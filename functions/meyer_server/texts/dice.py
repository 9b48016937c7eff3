"""The names of a die's faces."""

from typing import Final

from .language import Phrase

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
