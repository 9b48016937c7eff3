"""Skill ratings: the Weng-Lin Bradley-Terry update, averaged over the opponents."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

_BETA: Final = 25 / 6
"""The standard deviation of a player's performance in one game."""
_TAU: Final = 25 / 300
"""How much skill may drift between two games."""
_KAPPA: Final = 0.0001
"""The smallest fraction of the variance that can remain after a game."""


@dataclass(frozen=True)
class Skill:
    mu: float = 25
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        return round(60 * self.mu)


def after_game(skill: Skill, place: int, others: Sequence[tuple[Skill, int]]) -> Skill:
    """The updated skill. `others` has each opponent's skill and place, and lower is better."""
    variance = skill.sigma**2 + _TAU**2
    gains, shrinkages = [], []
    for other, other_place in others:
        spread = math.sqrt(variance + other.sigma**2 + _TAU**2 + 2 * _BETA**2)
        expected = 1 / (1 + math.exp((other.mu - skill.mu) / spread))
        score = 0.5 if place == other_place else float(place < other_place)
        gains.append(variance / spread * (score - expected))
        shrinkages.append((math.sqrt(variance) / spread) ** 3 * expected * (1 - expected))
    gain, shrinkage = (math.fsum(parts) / len(others) for parts in (gains, shrinkages))
    return Skill(skill.mu + gain, math.sqrt(variance * max(1 - shrinkage, _KAPPA)))
