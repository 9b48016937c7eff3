"""The base of each ruleset's audit, which replays a game's events to check its dice or cards."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from typing import Any, Generic, TypeVar

from ..wire.cards import DECK
from ..wire.derivation import Purpose, Stream
from ..wire.table import BaseGame
from ..wire.unions import Event
from .checks import expect, require

GameT = TypeVar("GameT", bound=BaseGame)


class Chance:
    """Derives a game's throws, shuffle and first seat again from its secret and seeds."""

    def __init__(self, secret: str, seed_digest: str, order: Sequence[int]) -> None:
        self._secret, self._seed_digest, self._order = secret, seed_digest, order
        self._throws: Counter[tuple[Purpose, int]] = Counter()

    def next_throw(self, purpose: Purpose, seat: int, how_many: int) -> list[int]:
        require(seat in self._order, f"seat {seat} is not in the game")
        index = self._throws[purpose, seat]
        self._throws[purpose, seat] += 1
        return Stream(self._secret, self._seed_digest, purpose, seat, index).dice(how_many)

    def deck(self) -> list[str]:
        return Stream(self._secret, self._seed_digest, "shuffle").shuffled(DECK)

    def lot(self) -> int:
        return Stream(self._secret, self._seed_digest, "lot").choice(self._order)


class Audit(ABC, Generic[GameT]):
    """Checks one ruleset's dice or cards, event by event. It does not check a move's legality."""

    def __init__(self, game: GameT, chance: Chance) -> None:
        self.game = game
        self.chance = chance
        self._drawn_first_seat: int | None = None
        self._begun = False

    @abstractmethod
    def check_event(self, event: Event) -> None:
        """Checks the ruleset's next event. `TableAudit` checks the events that all games share."""

    @abstractmethod
    def check_state(self) -> None:
        """Compares the finished game's `state` with the state that the events led to."""

    def choose_first(self, seat: int) -> None:
        require(not self._begun, "play has already begun")
        self._drawn_first_seat = seat

    def begin(self, seat: int) -> None:
        """Checks the seat that begins. If `choose_first` named a seat, it must be that one."""
        require(seat in self.game.order, f"seat {seat} is not in the game")
        if self._drawn_first_seat is not None:
            expect("the first player", seat, self._drawn_first_seat)
        self._drawn_first_seat, self._begun = None, True


def audit_of(ruleset: str) -> type[Audit[Any]]:
    """Finds a ruleset's audit: `AUDIT` in the module of this package that has its name."""
    audit: type[Audit[Any]] = import_module(f".{ruleset}", __package__).AUDIT
    return audit
