"""Playing Meyer."""

from collections.abc import Sequence
from random import Random
from typing import Final

from meyer_sdk import Move
from meyer_sdk.meyer import Call, Lift, MeyerGame, Pass, Roll, RollBlind

from ..rules.meyer.ladder import THROWS, ladder
from ..rules.meyer.odds import chance_in_cup, chance_of

# Calls are judged by the chance of throwing them or better, which holds under every option.
TIPPING_POINT: Final = 18 / 36  # 62
FIRST_DOUBT: Final = 15 / 36  # Between 63 and 64
PAIRS: Final = 10 / 36  # 11
LONG_SHOT: Final = 6 / 36  # 55
HOPELESS: Final = 5 / 36  # 66

SMALL_LIES: Final = 3
"""How many of the lowest calls a beginner picks a lie from."""
BLUFF_RATE: Final = 0.1
UNDERCALL_RATE: Final = 0.1
LIE_HIGHER_RATE: Final = 0.15
BLIND_RATE: Final = 0.5
PASS_RATE: Final = 0.5


def easy(game: MeyerGame, rng: Random) -> Move:
    """Lies only when it must, and believes a call until a roll is a long shot."""
    if calls := _calls(game):
        true = _true(game, calls)
        return true[-1] if true else rng.choice(calls[:SMALL_LIES])
    return _by_the_dice(game) or (Lift() if _chance(game, Roll()) <= LONG_SHOT else Roll())


def normal(game: MeyerGame, rng: Random) -> Move:
    """Plays the traditional tactics, each of them only some of the time."""
    if calls := _calls(game):
        true = _true(game, calls)
        return _free_call(game, calls, true, rng) if true else _forced_lie(game, calls, rng)
    return _by_the_dice(game) or _guess(game, rng)


def _by_the_dice(game: MeyerGame) -> Move | None:
    """The answer, where it does not hang on whether someone lied."""
    state = game.state
    if state.call is None:
        return Roll()
    if Roll() not in game.legal_moves:
        return Lift()
    if state.blind or state.value is not None:
        return Lift() if _chance(game, Lift()) > _chance(game, Roll()) else Roll()
    return None


def _guess(game: MeyerGame, rng: Random) -> Move:
    roll = _chance(game, Roll())
    # Whoever threw the dice would know whether to lift, so the cup never goes back to them.
    can_pass = _next_seat(game) != game.state.thrown_by
    if roll <= PAIRS and can_pass and rng.random() < PASS_RATE:
        return Pass()
    return Lift() if roll <= rng.uniform(HOPELESS, FIRST_DOUBT) else Roll()


def _forced_lie(game: MeyerGame, calls: Sequence[Call], rng: Random) -> Move:
    if RollBlind() in game.legal_moves and rng.random() < BLIND_RATE:
        return RollBlind()
    return calls[1] if len(calls) > 1 and rng.random() < LIE_HIGHER_RATE else calls[0]


def _free_call(game: MeyerGame, calls: Sequence[Call], true: Sequence[Call], rng: Random) -> Call:
    throw = _or_better(game, true[-1])
    middling = [call for call in calls if PAIRS < _or_better(game, call) <= TIPPING_POINT]
    if throw > TIPPING_POINT and rng.random() < BLUFF_RATE:
        return rng.choice(middling)
    if throw <= PAIRS:
        # Passed from hand to hand, a high opening comes round again. Between two it cannot.
        if game.state.call is None and len(_playing(game)) > 2:
            return rng.choice(middling)
        if len(true) > 1 and rng.random() < UNDERCALL_RATE:
            return true[-2]
    return true[-1]


def _calls(game: MeyerGame) -> list[Call]:
    """Lowest first."""
    return [move for move in game.legal_moves if isinstance(move, Call)]


def _true(game: MeyerGame, calls: Sequence[Call]) -> list[Call]:
    return [call for call in calls if chance_in_cup(game, call.value) == 1]


def _or_better(game: MeyerGame, call: Call) -> float:
    return ladder(game.options).ways_at_least(call.value) / len(THROWS)


def _chance(game: MeyerGame, move: Move) -> float:
    return chance_of(game, move) or 0.0


def _playing(game: MeyerGame) -> list[int | None]:
    return [seat.seat for seat in game.state.seats if not seat.out]


def _next_seat(game: MeyerGame) -> int | None:
    playing = _playing(game)
    return playing[(playing.index(game.you) + 1) % len(playing)]
