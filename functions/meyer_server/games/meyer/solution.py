"""Looks up the trained solution of two-player Meyer, which has a subgame per standing call."""

import json
from functools import cache
from typing import Final, TypedDict

from meyer_sdk.meyer import MeyerOptions

from ..policy import read_policy

BLIND: Final = "blind"


class Turn(TypedDict):
    """One solved subgame: a roll, a call and its answer. Calls are keyed by number or `BLIND`."""

    value: float
    """The thrower's chance of winning the game, before the roll."""
    break_even: float
    """The chance of winning a lift at which lifting is as good as this roll."""
    calls: list[dict[str, int]]
    """The weight of each call, indexed by how many of the allowed calls the throw makes true."""
    answers: dict[str, dict[str, int]]
    """For each call, the weight of each type of move in answer to it."""


def house_rules(options: MeyerOptions) -> list[str]:
    """The names of the options that differ from their defaults, and change a round of two."""
    return list(options.model_dump(exclude_defaults=True, exclude={"lives", "until"}))


@cache
def solved_as(options: MeyerOptions) -> MeyerOptions:
    """The options of the closest solved game. Lives above its `lives` are capped to that."""
    on_32 = "plain" if options.on_32 == "plain" else "rethrow"
    alike = options.model_copy(update={"meyer_costs_two": True, "on_32": on_32})
    # House rules are solved for two lives, enough for Meyer to cost double. More change little.
    return alike.model_copy(update={"lives": 2 if house_rules(alike) else 10})


def file_of(solved: MeyerOptions) -> str:
    return "house_rules.policy" if house_rules(solved) else "default.policy"


def key(solved: MeyerOptions, thrower_lives: int, other_lives: int, standing: int | None) -> str:
    return f"{','.join(house_rules(solved))}/{thrower_lives}/{other_lives}/{standing}"


def turn(options: MeyerOptions, thrower_lives: int, other_lives: int, standing: int | None) -> Turn:
    solved = solved_as(options)
    # With one life each, no call costs more than another.
    most = solved.lives if options.meyer_costs_two else 1
    name = key(solved, min(thrower_lives, most), min(other_lives, most), standing)
    found: Turn = json.loads(_turns(file_of(solved))[name])
    return found


@cache
def _turns(file: str) -> dict[str, str]:
    """Reads a policy file: a key and its JSON on each line. The JSON is parsed only when used."""
    return dict(line.split() for line in read_policy(__package__, file).decode().splitlines())
