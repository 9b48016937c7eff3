"""How often the `normal` bot wins two-player games.

It starts every other game. A stalemate is not a win, intervals are Wilson's at 95%, and the bots
were tuned on other seeds.
"""

import random
from collections.abc import Callable, Iterator
from typing import Any, Final, TypeAlias, cast

from meyer_sdk import BotLevel, Move
from meyer_sdk.meyer import Lift, MeyerGame, Pass, Roll
from meyer_sdk.snyd import SnydGame
from meyer_server.arena import arena
from meyer_server.games import RULESETS
from meyer_server.games.meyer.ladder import ladder

from .figure import Figure

GAMES: Final = 2000
SEED: Final = "tournament"

DiceGame: TypeAlias = MeyerGame | SnydGame


def at_random(game: Any) -> Move:
    move: Move = random.choice(game.legal_moves)
    return move


def always_lift(game: DiceGame) -> Move:
    return Lift() if Lift() in game.legal_moves else never_lift(game)


def never_lift(game: DiceGame) -> Move:
    """Makes the likeliest claim, and of certain ones the highest. Lifts if nothing else is left."""
    if Roll() in game.legal_moves:
        return Roll()
    claims = [entry for entry in RULESETS[game.ruleset].odds(game) if entry.move != Lift()]
    if certain := [entry.move for entry in claims if entry.chance == 1]:
        return certain[-1]
    return max(claims, key=lambda entry: entry.chance).move if claims else Lift()


def by_the_odds(game: DiceGame) -> Move:
    """Lies only when forced, and lifts whatever is less likely than not."""
    odds = RULESETS[game.ruleset].odds(game)
    doubts = any(entry.move == Lift() and entry.chance > 0.5 for entry in odds)
    return Lift() if doubts else never_lift(game)


def reader(game: MeyerGame) -> Move:
    """Lifts a call at or just above the one before it, and passes any other from 65 up back."""
    state, rank = game.state, ladder(game.options).rank
    if state.call is None or Lift() not in game.legal_moves:
        return never_lift(game)
    if Pass() not in game.legal_moves:
        return by_the_odds(game)
    if state.previous_call and rank[state.call.value] <= rank[state.previous_call] + 1:
        return Lift()
    return Pass() if rank[state.call.value] >= rank[65] else Roll()


HABITS: Final[dict[str, Callable[[Any], Move]]] = {
    "always lift": always_lift,
    "never lift": never_lift,
    "by the odds": by_the_odds,
}
OPPONENTS: Final[dict[str, Callable[[Any], Move]]] = {
    "random": at_random,
    **HABITS,
    "reader": reader,
}
TARGETS: Final = {
    "meyer": {"random": 0.90, "easy": 0.60, **dict.fromkeys(HABITS, 0.50), "reader": 0.50},
    "snyd": {"random": 0.97, "easy": 0.60, **dict.fromkeys(HABITS, 0.50)},
    "brede_mette": {"random": 0.90, "easy": 0.60},
}


def measure() -> Iterator[Figure]:
    for ruleset, targets in TARGETS.items():
        for opponent, target in targets.items():
            yield against("normal", ruleset, opponent, GAMES, target)


def against(level: BotLevel, ruleset: str, opponent: str, games: int, target: float) -> Figure:
    other = OPPONENTS.get(opponent, cast(BotLevel, opponent))
    score = arena(level, ruleset, against=other, games=games, seed=f"{SEED} {opponent}")
    detail = f"{score}, {score.stalemates} stalemates"
    return Figure(f"{ruleset}: {level} against {opponent}", score.win_rate, detail, at_least=target)
