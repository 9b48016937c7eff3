"""What the audits of all rulesets share."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from typing import Any, Generic, TypeVar

from ..wire.cards import DECK
from ..wire.derivation import Purpose, Stream
from ..wire.table import BaseGame
from ..wire.unions import Event
from .findings import expect, require

GameT = TypeVar("GameT", bound=BaseGame)


class Chance:
    """The throws, shuffle and lot that one game's secret and seeds give."""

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
    """Follows the dice or cards of one ruleset from the start of play. It judges no move."""

    def __init__(self, game: GameT, chance: Chance) -> None:
        self.game = game
        self.chance = chance
        self._chosen: int | None = None
        self._begun = False

    @abstractmethod
    def check_event(self, event: Event) -> None:
        """Takes the next event that is not the table's own."""

    @abstractmethod
    def check_state(self) -> None:
        """Compares the finished game's `state` with where the events left things."""

    def choose_first(self, seat: int) -> None:
        require(not self._begun, "play has already begun")
        self._chosen = seat

    def begin(self, seat: int) -> None:
        """Whoever chance chose must begin. With no such choice, anyone may."""
        require(seat in self.game.order, f"seat {seat} is not in the game")
        if self._chosen is not None:
            expect("the first player", seat, self._chosen)
        self._chosen, self._begun = None, True


def audit_of(ruleset: str) -> type[Audit[Any]]:
    """A registered ruleset's audit is the `AUDIT` of the module that has its name."""
    audit: type[Audit[Any]] = import_module(f".{ruleset}", __package__).AUDIT
    return audit
