"""The model of ratings. It is openskill's arithmetic, and none of the server's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import isclose, sqrt
from statistics import fmean
from typing import Final, TypeAlias

from openskill.models import BradleyTerryFull

Skill: TypeAlias = tuple[float, float]
"""Mu and sigma."""
Opponents: TypeAlias = tuple[tuple[Skill, int], ...]
"""Each one's skill at seating, and how many places behind the player they came."""

_MODEL: Final = BradleyTerryFull()
NEWCOMER: Final[Skill] = (_MODEL.mu, _MODEL.sigma)


@dataclass(eq=False)
class RatedGame:
    """One game, as it bears on one player's rating."""

    seated_with: Skill
    endings: list[Opponents]
    """More than one, if the game was counted at some moment while it went on."""
    change: int | None = None
    """What the player's list says, if the game is still listed."""


def rating(skill: Skill) -> int:
    return round(60 * skill[0])


def is_among(skill: Skill, skills: Sequence[Skill]) -> bool:
    return any(isclose(skill[0], mu) and isclose(skill[1], sigma) for mu, sigma in skills)


def careers(
    games: list[RatedGame], so_far: tuple[Skill, ...] = (NEWCOMER,)
) -> Iterator[tuple[Skill, ...]]:
    """Each run of skills that these games can have given a player, from before the first.

    Games that end close together may be counted in any order, so each is tried.
    """
    if not games:
        yield so_far
    for game in games:
        if is_among(game.seated_with, so_far):
            rest = [one for one in games if one is not game]
            for opponents in game.endings:
                skill = _after(so_far[-1], opponents)
                if game.change in (None, rating(skill) - rating(so_far[-1])):
                    yield from careers(rest, (*so_far, skill))


@lru_cache(4096)
def _after(skill: Skill, opponents: Opponents) -> Skill:
    """The mean of what a game of two against each opponent would have done."""
    if not opponents:
        return skill
    duels = [
        _MODEL.rate([[_MODEL.rating(*skill)], [_MODEL.rating(*other)]], ranks=[0, behind])[0][0]
        for other, behind in opponents
    ]
    return fmean(one.mu for one in duels), sqrt(fmean(one.sigma**2 for one in duels))
