"""Chance is derived from the game's secret, so deciding a move again cannot roll again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from meyer_sdk.wire.cards import DECK
from meyer_sdk.wire.derivation import NO_SEEDS, Purpose, Stream

from .seating import with_seat


@dataclass(frozen=True, repr=False)
class Source:
    """All that fixes a game's dice and cards, and how much of it has been used."""

    secret: str
    seed_digest: str = NO_SEEDS
    dice: tuple[int, ...] = ()
    """What is left of the script's dice."""
    deck: tuple[str, ...] = ()
    throws: Mapping[int, int] = field(default_factory=dict)

    @classmethod
    def scripted(cls, secret: str, dice: Sequence[int] = (), deck: Sequence[str] = ()) -> "Source":
        return cls(secret, dice=tuple(dice), deck=tuple(deck))

    def after_throw(self, seat: int, how_many: int) -> "Source":
        throws = with_seat(self.throws, seat, self.throws.get(seat, 0) + 1)
        return replace(self, throws=throws, dice=self.dice[how_many:])


class Chance:
    """The chance of one decision. It lists its throws, for the table to record."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.throws: list[tuple[int, int]] = []

    def throw(self, seat: int, how_many: int) -> list[int]:
        source = self._source
        self._source = source.after_throw(seat, how_many)
        self.throws.append((seat, how_many))
        scripted = source.dice[:how_many]
        derived = self._stream("throw", seat, source.throws.get(seat, 0)).dice(how_many)
        return [*scripted, *derived[len(scripted) :]]

    def opening_throw(self, seat: int, attempt: int, how_many: int) -> list[int]:
        return self._stream("opening", seat, attempt).dice(how_many)

    def lot(self, seats: Sequence[int]) -> int:
        return self._stream("lot").choice(seats)

    def deck(self) -> list[str]:
        top = self._source.deck
        return [*top, *(card for card in self._stream("shuffle").shuffled(DECK) if card not in top)]

    def _stream(self, purpose: Purpose, seat: int = 0, index: int = 0) -> Stream:
        return Stream(self._source.secret, self._source.seed_digest, purpose, seat, index)
