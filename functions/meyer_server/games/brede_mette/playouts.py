"""Monte Carlo playouts: each candidate move is played out on the same sampled deals."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt
from typing import Final

from .cardset import by_rank, lowest
from .deals import Deals
from .heuristic import heuristic_step, trumps
from .model import Position, Step, after, steps

MAX_DEALS: Final = 24
LONGEST_PLAYOUT: Final = 150
SIGNIFICANT_Z: Final = 1.0
"""By how many standard errors a move must differ from the heuristic's to be chosen or dropped."""


def best_step(deals: Deals, budget: int) -> tuple[Step, int]:
    """The heuristic's move, unless another does clearly better, and the positions searched."""
    usual, effort = heuristic_step(deals.first), 0
    gains: dict[Step, list[float]] = {s: [] for s in _shortlist(deals.first) if s != usual}
    for deal in islice(deals, 1 if deals.is_certain else MAX_DEALS):
        if not gains or effort >= budget:
            break
        usual_place, length = _play_out(deal, usual)
        effort += length
        for step, gain in gains.items():
            place, length = _play_out(deal, step)
            gain.append(usual_place - place)
            effort += length
        gains = {step: gain for step, gain in gains.items() if _z_score(gain) >= -SIGNIFICANT_Z}
    better = (step for step, gain in gains.items() if _z_score(gain) >= SIGNIFICANT_Z)
    return max(better, key=lambda step: sum(gains[step]), default=usual), effort


def _z_score(gains: list[float]) -> float:
    """The total gain in standard errors, assuming that the two moves are equally good."""
    return sum(gains) / sqrt(sum(gain * gain for gain in gains) or 1)


def _shortlist(position: Position) -> Iterator[Step]:
    """The moves worth trying: whole sets with or without their trump, and the cheapest covers."""
    hand, trump_suit = position.hands[position.turn], trumps(position)
    sets = {*by_rank(hand), *by_rank(hand & ~trump_suit)}
    legal = list(steps(position))
    covers = sum(cards for kind, cards in legal if kind == "beat")
    lowest_covers = {lowest(covers & trump_suit), lowest(covers & ~trump_suit)}
    for kind, cards in legal:
        if kind == "pick_up" or cards in (lowest_covers if kind == "beat" else sets):
            yield kind, cards


def _play_out(position: Position, step: Step) -> tuple[float, int]:
    """Plays on after `step`. Returns the mover's place among those in play, and the step count."""
    player, players = position.turn, len(position.playing)
    for length in range(1, LONGEST_PLAYOUT):
        before, position = len(position.playing), after(position, step)
        left = len(position.playing)
        if player not in position.playing:
            return players - (before + left - 1) / 2, length
        if left == 1:
            return players, length
        step = heuristic_step(position)
    return players - (left - 1) / 2, LONGEST_PLAYOUT
