"""Plays many games of one bot against others, and scores it with confidence intervals."""

import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import Any, Final, TypeAlias

from pydantic import ValidationError
from tqdm import tqdm

from meyer_sdk import BotLevel, Move
from meyer_sdk.wire.base import KNOWN_ONLY, Input

from ..games import RULESETS
from ..games.ruleset import AnyRuleset, Standing
from ._game import ArenaError, Contestant, play

Bot: TypeAlias = BotLevel | Callable[[Any], Move]

_Z_95: Final = 1.96


@dataclass(frozen=True)
class Score:
    """A bot's results. The intervals are 95% confidence intervals."""

    games: int
    wins: int
    """Games that were played out, with the bot in first place, alone or not."""
    stalemates: int
    mean_place: float
    """The best is 1. Tied players each get the mean of the places that they span."""
    place_interval: tuple[float, float]

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def win_interval(self) -> tuple[float, float]:
        """The Wilson score interval of the win rate."""
        spread = _Z_95 * sqrt(self.wins * (1 - self.win_rate) + _Z_95**2 / 4)
        middle, whole = self.wins + _Z_95**2 / 2, self.games + _Z_95**2
        return (middle - spread) / whole, (middle + spread) / whole

    def __str__(self) -> str:
        (low, high), (best, worst) = self.win_interval, self.place_interval
        return (
            f"won {self.win_rate:.1%} ({low:.1%} to {high:.1%}) of {self.games} games, "
            f"mean place {self.mean_place:.2f} ({best:.2f} to {worst:.2f})"
        )


def arena(
    bot: Bot,
    ruleset: str,
    *,
    against: Bot = "normal",
    games: int = 1000,
    players: int = 2,
    options: Mapping[str, Any] | None = None,
    seed: int | str = 0,
    progress: bool = True,
) -> Score:
    """Plays `bot` against a table of `against`, each seat starting as often as any other.

    A bot is one of our levels, or a function from its seat's view to one of its `legal_moves`. The
    same seed gives the same games, also to a bot that draws from the `random` module.

    A function is called only on its turn, and its view has no clock and no events, so one that
    needs earlier moves must keep its own notes.
    """
    rules = _rules(ruleset, players)
    if games < 2:
        raise ArenaError("games must be 2 or more.")
    house_rules = _options(rules, options or {})
    seats = [_contestant(rules, bot), *[_contestant(rules, against)] * (players - 1)]
    numbers = tqdm(range(games), unit="game", leave=False, disable=None if progress else True)
    with _seeded_random(f"{seed} bots"):
        ends = [
            play(rules, house_rules, seats, number % players, random.Random(f"{seed} {number}"))
            for number in numbers
        ]
    places = list(map(place_of_seat_0, ends))
    mean, spread = fmean(places), _Z_95 * stdev(places) / sqrt(games)
    return Score(
        games=games,
        wins=sum(end.ended == "played_out" and 0 in end.places[0] for end in ends),
        stalemates=sum(end.ended != "played_out" for end in ends),
        mean_place=mean,
        place_interval=(mean - spread, mean + spread),
    )


def _rules(ruleset: str, players: int) -> AnyRuleset:
    if not (rules := RULESETS.get(ruleset)):
        raise ArenaError(f"There is no ruleset {ruleset!r}. There are: {', '.join(RULESETS)}.")
    if not rules.min_players <= players <= rules.max_players:
        raise ArenaError(f"players must be from {rules.min_players} to {rules.max_players}.")
    return rules


def _options(rules: AnyRuleset, given: Mapping[str, Any]) -> Input:
    try:
        options: Input = rules.options.model_validate(
            dict(given), extra="forbid", context=KNOWN_ONLY
        )
    except ValidationError as invalid:
        first = invalid.errors()[0]
        raise ArenaError(f"The option {first['loc'][0]} cannot be used: {first['msg']}.") from None
    return options


def _contestant(rules: AnyRuleset, bot: Bot) -> Contestant:
    if callable(bot):
        return lambda game, rng: bot(game)
    if bot not in (levels := [*rules.bots, "expert"]):
        raise ArenaError(f"There is no bot {bot!r}. There are: {', '.join(levels)}.")
    return bot


def place_of_seat_0(end: Standing) -> float:
    own = next(number for number, place in enumerate(end.places) if 0 in place)
    return sum(map(len, end.places[:own])) + (len(end.places[own]) + 1) / 2


@contextmanager
def _seeded_random(seed: str) -> Iterator[None]:
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)
