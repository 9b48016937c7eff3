"""Solves the endgame of two players and no stock: finds who can force a win."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final, NamedTuple

from .heuristic import heuristic_step
from .model import PICK_UP, Position, Step, after, steps

MAX_PICK_UPS: Final = 4
_PILES_FOR_A_PICK_UP: Final = 5
"""The most piles that a pick-up adds: itself, and one to shed each of its four cards."""


class SearchResult(NamedTuple):
    winner: int | None
    """None if the search was cut short."""
    step: Step | None
    """The winning move, if the winner is on turn."""
    effort: int


class _BudgetSpent(Exception):
    pass


def solve(position: Position, piles_to_stalemate: int, budget: int) -> SearchResult:
    """Searches for a forced win, by iterative deepening on how often the winner picks up.

    Play can cycle only if both players pick up, so each search ends. A winner who always takes
    the line with the fewest pick-ups wins before a stalemate.
    """
    search = _Search(budget)
    [other] = set(position.playing) - {position.turn}
    cards = (sum(position.hands) | position.open | position.beaten).bit_count()
    in_time = (piles_to_stalemate - cards - 1) // _PILES_FOR_A_PICK_UP
    with suppress(_BudgetSpent):
        for pick_ups in range(min(MAX_PICK_UPS, in_time) + 1):
            if step := search.winning_step(position, pick_ups):
                return SearchResult(position.turn, step, search.effort)
            if search.wins(position, other, pick_ups):
                return SearchResult(other, None, search.effort)
    return SearchResult(None, None, search.effort)


class _Search:
    def __init__(self, budget: int) -> None:
        self.effort, self._budget = 0, budget
        self._known: dict[tuple[Position, int, int], bool] = {}

    def wins(self, position: Position, player: int, pick_ups: int) -> bool:
        if len(position.playing) == 1:
            return player not in position.playing
        key = position, player, pick_ups
        if (known := self._known.get(key)) is None:
            if position.turn == player:
                known = self.winning_step(position, pick_ups) is not None
            else:
                known = self._has_no_defence(position, player, pick_ups)
            self._known[key] = known
        return known

    def winning_step(self, position: Position, pick_ups: int) -> Step | None:
        for step in _likeliest_first(position):
            left = pick_ups - (step == PICK_UP)
            if left >= 0 and self.wins(self._after(position, step), position.turn, left):
                return step
        return None

    def _has_no_defence(self, position: Position, player: int, pick_ups: int) -> bool:
        defences = (self._after(position, step) for step in _likeliest_first(position))
        return all(self.wins(defence, player, pick_ups) for defence in defences)

    def _after(self, position: Position, step: Step) -> Position:
        if self.effort >= self._budget:
            raise _BudgetSpent
        self.effort += 1
        return after(position, step)


def _likeliest_first(position: Position) -> Iterator[Step]:
    yield (first := heuristic_step(position))
    yield from (step for step in steps(position) if step != first)
