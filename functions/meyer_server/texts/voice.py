"""Speaking to one viewer. Sentences are f-strings, so a name is never read as a template."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from .language import Language


@dataclass(frozen=True)
class Voice:
    language: Language
    viewer: int | None
    names: Mapping[int, str]

    def say(self, en: str, da: str) -> str:
        return da if self.language == "da" else en

    def who(self, *seats: int) -> str:
        """The subject that opens a sentence."""
        return self._named(seats, self.say("You", "Du"))

    def then_who(self, *seats: int) -> str:
        """A subject inside a sentence."""
        return self._named(seats, self.say("you", "du"))

    def whom(self, *seats: int) -> str:
        return self._named(seats, self.say("you", "dig"))

    def be(self, *seats: int) -> str:
        return self.say("are" if len(seats) > 1 or self.viewer in seats else "is", "er")

    def listed(self, things: Iterable[object]) -> str:
        *first, last = map(str, things)
        return f"{', '.join(first)} {self.say('and', 'og')} {last}" if first else last

    def _named(self, seats: Sequence[int], you: str) -> str:
        others = [self.names[seat] for seat in seats if seat != self.viewer]
        return self.listed([you, *others] if self.viewer in seats else others)
