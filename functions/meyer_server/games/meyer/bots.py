"""The easy and normal bots for Meyer."""

from collections.abc import Sequence
from random import Random
from typing import Final

from meyer_sdk import Move
from meyer_sdk.meyer import Call, Lift, MeyerGame, Pass, Roll, RollBlind

from .ladder import THROWS, ladder
from .odds import chance_in_cup, chance_of
from .view import lives_in_play

# Thresholds are the chance of throwing a call or better, so that they suit every set of options.
HIGH_CALL: Final = 18 / 36  # 62
PAIRS: Final = 10 / 36  # 11
LONG_SHOT: Final = 6 / 36  # 55

SMALL_LIES: Final = 3
"""How many of the lowest calls a beginner picks a lie from."""
BLUFF_RATE: Final = 0.7
UNDERCALL_RATE: Final = 0.2
BLIND_RATE: Final = 0.5
MIN_LIFT_RATE: Final = 0.4
"""How often a high call is lifted when nothing forced the caller to lie."""
PASSABLE_LIFT_FACTOR: Final = 0.1
"""Scales the lift rate down when the cup can be passed to another player who must guess."""
STEP_WEIGHT: Final = 0.9
"""Each higher call is this much less likely to be chosen as a lie."""


def easy(game: MeyerGame, rng: Random) -> Move:
    """Lies only when it must, and believes a call until a roll is a long shot."""
    if calls := _calls(game):
        true = _true_calls(game, calls)
        return true[-1] if true else rng.choice(calls[:SMALL_LIES])
    if _may_be_a_bluff(game) and Roll() in game.legal_moves:
        return Lift() if _chance(game, Roll()) <= LONG_SHOT else Roll()
    return _answer_by_odds(game)


def normal(game: MeyerGame, rng: Random) -> Move:
    """Plays the traditional tactics, with lies that are spread as true calls are.

    It can be read: its calls below 62 are true, and its lies lean low. Between two it always lifts
    the answer to a call of 62 or more. Among more it passes most high calls on, so several players
    who remember the last call beat it.
    """
    if calls := _calls(game):
        return _call(game, calls, rng)
    return _answer_possible_bluff(game, rng) if _may_be_a_bluff(game) else _answer_by_odds(game)


def _may_be_a_bluff(game: MeyerGame) -> bool:
    """Whether the call is about dice that only someone else has seen."""
    state = game.state
    return state.call is not None and state.value is None and not state.blind


def _answer_by_odds(game: MeyerGame) -> Move:
    if game.state.call is None:
        return Roll()
    if Roll() not in game.legal_moves:
        return Lift()
    return Lift() if _chance(game, Lift()) > _chance(game, Roll()) else Roll()


def _answer_possible_bluff(game: MeyerGame, rng: Random) -> Move:
    """Answers a call about unseen dice: rolls on a low one, and lifts or passes a high one."""
    state = game.state
    if state.call and _chance_at_least(game, state.call.value) > HIGH_CALL:
        return Roll()
    had_to_lie = 1 - _chance_at_least(game, ladder(game.options).calls_over(state.previous_call)[0])
    lift_rate = min(1, max(MIN_LIFT_RATE, 2 * had_to_lie))
    _, following, *_ = lives_in_play(game)
    if following != state.thrown_by:
        lift_rate *= PASSABLE_LIFT_FACTOR
    return Lift() if rng.random() < lift_rate else Pass()


def _call(game: MeyerGame, calls: Sequence[Call], rng: Random) -> Move:
    true = _true_calls(game, calls)
    high = [call for call in calls if _chance_at_least(game, call.value) <= HIGH_CALL]
    if not true:
        blind = RollBlind() in game.legal_moves and rng.random() < BLIND_RATE
        return RollBlind() if blind else _pick_lie(high, rng)
    throw = true[-1]
    # At a larger table, an opening pair is passed from hand to hand and comes round again.
    if game.state.call is None and len(lives_in_play(game)) > 2:
        high = [call for call in high if _chance_at_least(game, call.value) > PAIRS]
    if _chance_at_least(game, throw.value) > HIGH_CALL:
        return _pick_lie(high, rng) if rng.random() < BLUFF_RATE else throw
    if throw not in high:
        return _pick_lie(high, rng)
    lower = high[: high.index(throw)]
    if lower and _chance_at_least(game, throw.value) <= PAIRS and rng.random() < UNDERCALL_RATE:
        return _pick_lie(lower, rng)
    return throw


def _pick_lie(calls: Sequence[Call], rng: Random) -> Call:
    """Picks a call to lie with, about as often as the dice would give it, favouring low ones."""
    weights = [THROWS.count(call.value) * STEP_WEIGHT**step for step, call in enumerate(calls)]
    return rng.choices(calls, weights)[0]


def _calls(game: MeyerGame) -> list[Call]:
    """The legal calls, lowest first."""
    return [move for move in game.legal_moves if isinstance(move, Call)]


def _true_calls(game: MeyerGame, calls: Sequence[Call]) -> list[Call]:
    return [call for call in calls if chance_in_cup(game, call.value) == 1]


def _chance_at_least(game: MeyerGame, call: int) -> float:
    return ladder(game.options).ways_at_least(call) / len(THROWS)


def _chance(game: MeyerGame, move: Move) -> float:
    return chance_of(game, move) or 0.0
