"""Whether adding to other people's piles helps a bot, at Brede Mette for four."""

from collections.abc import Iterator
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Final

from meyer_sdk import BotLevel
from meyer_server.arena._game import play
from meyer_server.arena._match import place_of_seat_0
from meyer_server.games import RULESETS

from .expert import EVEN_PLACE_OF_FOUR
from .figure import Figure

GAMES: Final[dict[BotLevel, int]] = {"normal": 2_000, "expert": 600}

_RULES: Final = RULESETS["brede_mette"]


def measure() -> Iterator[Figure]:
    only_one_adds = replace(
        _RULES, join_in=lambda game: _RULES.join_in(game) if game.you == 0 else None
    )
    for level, games in GAMES.items():
        rng = Random(f"adding {level}")
        ends = (
            play(only_one_adds, _RULES.options(), [level] * 4, n % 4, rng) for n in range(games)
        )
        places = list(map(place_of_seat_0, ends))
        mean, margin = fmean(places), 1.96 * stdev(places) / sqrt(games)
        name = f"{level} that adds, among three that do not: the interval's worst place"
        detail = f"mean {mean:.2f} ({mean - margin:.2f} to {mean + margin:.2f}) in {games} games"
        yield Figure(name, mean + margin, detail, at_most=EVEN_PLACE_OF_FOUR)
