"""The expert bot for Meyer. It treats each move as a two-player game against one neighbour."""

from collections.abc import Mapping

from meyer_sdk import Move
from meyer_sdk.meyer import Call, Lift, MeyerGame, Pass, Roll, RollBlind, StandingCall

from ..ruleset import Strategy
from .ladder import THROWS, ladder
from .odds import chance_in_cup
from .solution import BLIND, house_rules, turn
from .view import lives_in_play


def expert(game: MeyerGame, recalled: None) -> Strategy:
    weights = _weights(game)
    total = sum(weights.values())
    # Players go out only between rounds, so the last two of a large table play the solved game.
    exact = len(lives_in_play(game)) == 2 and not house_rules(game.options)
    return Strategy([(move, weight / total) for move, weight in weights.items()], exact)


def _weights(game: MeyerGame) -> Mapping[Move, float]:
    state = game.state
    if len(game.legal_moves) == 1:
        return {game.legal_moves[0]: 1}
    if state.call is None or Lift() not in game.legal_moves:
        return _call(game)
    if state.thrown_by == game.you:
        return {_on_own_throw(game, state.call): 1}
    return _answer(game, state.call)


def _call(game: MeyerGame) -> Mapping[Move, float]:
    state = game.state
    assert state.value is not None, "a caller has seen the dice"
    standing = state.call.value if state.call else None
    own, following, *_ = lives_in_play(game).values()
    true_calls = ladder(game.options).true_calls(state.value, standing)
    weights = turn(game.options, own, following, standing)["calls"][true_calls]
    return {
        RollBlind() if name == BLIND else Call(value=int(name)): weight
        for name, weight in weights.items()
    }


def _answer(game: MeyerGame, call: StandingCall) -> Mapping[Move, float]:
    state, lives = game.state, lives_in_play(game)
    if _should_pass(game):
        return {Pass(): 1}
    own, *_ = lives.values()
    answers = turn(game.options, lives[call.seat], own, state.previous_call)["answers"]
    weights = answers[BLIND if state.blind else str(call.value)]
    return {move: weights[move.type] for move in game.legal_moves if move.type in weights}


def _should_pass(game: MeyerGame) -> bool:
    """Whether to pass: the next player must guess too, and the thrower may not have had to lie.

    At a larger table it is best to leave lifts to others, since onlookers lose nothing.
    """
    order, (_, following, *_) = ladder(game.options), lives_in_play(game)
    least = order.calls_over(game.state.previous_call)[0]
    return following != game.state.thrown_by and order.ways_at_least(least) >= len(THROWS) / 2


def _on_own_throw(game: MeyerGame, call: StandingCall) -> Move:
    lives = lives_in_play(game)
    own, *_ = lives.values()
    break_even = turn(game.options, own, lives[call.seat], call.value)["break_even"]
    # With two players, opening the next round can be worth a life. With more, it never is.
    if len(lives) > 2:
        break_even = max(break_even, 0)
    return Lift() if 1 - chance_in_cup(game, call.value) > break_even else Roll()
