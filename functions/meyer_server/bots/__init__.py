"""Opponents. A bot is given its seat's view, and nothing more."""

from random import Random

from meyer_sdk import BotLevel, Game, Move


def choose(game: Game, level: BotLevel, rng: Random) -> Move:
    return rng.choice(game.legal_moves)
