"""Builds sentences for one viewer, who is "you". Use f-strings, so a name is never a template."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass

from .language import Language


@dataclass(frozen=True)
class Voice:
    language: Language
    viewer: int | None
    names: Mapping[int, str]
    stood_in_for: Container[int] = ()
    """The seats that a bot is playing for a person."""

    def say(self, en: str, da: str) -> str:
        return da if self.language == "da" else en

    def who(self, *seats: int) -> str:
        """Names these seats as the subject at the start of a sentence."""
        return self._named(seats, self.say("You", "Du"))

    def mover(self, seat: int) -> str:
        """Like `who`, but for a move: names the bot if one made it in the player's place."""
        if seat not in self.stood_in_for:
            return self.who(seat)
        whom = self.whom(seat)
        return self.say(f"The bot standing in for {whom}", f"Botten, der spiller for {whom},")

    def who_mid_sentence(self, *seats: int) -> str:
        """Like `who`, but for the middle of a sentence."""
        return self._named(seats, self.say("you", "du"))

    def whom(self, *seats: int) -> str:
        return self._named(seats, self.say("you", "dig"))

    def be(self, *seats: int) -> str:
        return self.say("are" if len(seats) > 1 or self.viewer in seats else "is", "er")

    def have(self, *seats: int) -> str:
        return self.say("have" if len(seats) > 1 or self.viewer in seats else "has", "har")

    def listed(self, things: Iterable[object]) -> str:
        *first, last = map(str, things)
        return f"{', '.join(first)} {self.say('and', 'og')} {last}" if first else last

    def _named(self, seats: Sequence[int], you: str) -> str:
        others = [self.names[seat] for seat in seats if seat != self.viewer]
        return self.listed([you, *others] if self.viewer in seats else others)
