"""How well ratings find out who is strong, in simulated quick games.

50 people get strengths from a normal distribution, in Elo points, whose spread is assumed and not
measured on people. Each of 100 rounds deals them to tables at random, and draws the places by Elo's
formula. The figure is Spearman's correlation, over 100 seeds.
"""

import random
from collections.abc import Iterator, Sequence
from statistics import correlation, fmean, median
from typing import Final

from meyer_server.rating import Skill, after_game

from .figure import Figure

_PEOPLE: Final = 50
_GAMES_EACH: Final = 100
_SEEDS: Final = range(100)


def measure() -> Iterator[Figure]:
    """The target is for the first. The others show what it depends on."""
    for players, spread, target in [(2, 200, 0.9), (5, 200, None), (2, 100, None), (2, 50, None)]:
        found = [_season(random.Random(seed), players, spread) for seed in _SEEDS]
        reached = sum(one >= 0.9 for one in found)
        yield Figure(
            f"Tables of {players}, strengths spread by {spread} Elo: rank correlation",
            median(found),
            f"{min(found):.3f} to {max(found):.3f}; 0.9 in {reached} of {len(found)} seeds",
            at_least=target,
        )


def _season(rng: random.Random, players: int, spread: float) -> float:
    """Spearman's correlation of rating with strength. Each round deals everyone to a table."""
    strengths = [rng.gauss(0, spread) for _ in range(_PEOPLE)]
    skills = [Skill()] * _PEOPLE
    for _ in range(_GAMES_EACH):
        arrivals = rng.sample(range(_PEOPLE), _PEOPLE)
        for first in range(0, _PEOPLE, players):
            # The first clock to ring wins, so a beats b with Elo's 1 / (1 + 10 ** ((b - a) / 400)).
            places = sorted(
                arrivals[first : first + players],
                key=lambda person: rng.expovariate(10 ** (strengths[person] / 400)),
            )
            seated = [(skills[person], place) for place, person in enumerate(places)]
            for place, person in enumerate(places):
                others = seated[:place] + seated[place + 1 :]
                skills[person] = after_game(skills[person], place, others)
    return correlation(_ranks(strengths), _ranks([skill.rating for skill in skills]))


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    rising = sorted(values)
    return [fmean(rank for rank, one in enumerate(rising) if one == value) for value in values]
