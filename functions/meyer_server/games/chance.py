"""Dice and shuffles, derived from the game's secret so that a retried move rolls the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from meyer_sdk.wire.cards import DECK
from meyer_sdk.wire.derivation import NO_SEEDS, Purpose, Stream

from .seating import with_seat


@dataclass(frozen=True, repr=False)
class Source:
    """The state of a game's random generator: its secret, its seeds, and each seat's throws."""

    secret: str
    seed_digest: str = NO_SEEDS
    dice: tuple[int, ...] = ()
    """The scripted dice that have not been thrown yet."""
    deck: tuple[str, ...] = ()
    throws: Mapping[int, int] = field(default_factory=dict)

    @classmethod
    def scripted(cls, secret: str, dice: Sequence[int] = (), deck: Sequence[str] = ()) -> "Source":
        return cls(secret, dice=tuple(dice), deck=tuple(deck))

    def after_throw(self, seat: int, how_many: int) -> "Source":
        throws = with_seat(self.throws, seat, self.throws.get(seat, 0) + 1)
        return replace(self, throws=throws, dice=self.dice[how_many:])


class Chance:
    """Rolls and shuffles for one command. The table records `throws` to advance the `Source`."""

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
