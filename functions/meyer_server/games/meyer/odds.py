"""The exact odds of Meyer's moves, from one player's view."""

from meyer_sdk import Move, MoveOdds
from meyer_sdk.meyer import Call, Lift, MeyerGame, Roll, RollBlind, StandingCall

from .ladder import THROWS, ladder


def odds(game: MeyerGame) -> list[MoveOdds]:
    chances = ((move, chance_of(game, move)) for move in game.legal_moves)
    return [MoveOdds(move=move, chance=chance) for move, chance in chances if chance is not None]


def chance_of(game: MeyerGame, move: Move) -> float | None:
    """The chance that a call is true, that a roll will be good enough, or that a lift wins."""
    order = ladder(game.options)
    match move, game.state.call:
        case Call(value=value), _:
            return chance_in_cup(game, value)
        case Lift(), StandingCall(value=value):
            return 1 - chance_in_cup(game, value)
        case RollBlind(), StandingCall(value=value):
            return order.ways_at_least(order.calls_over(value)[0]) / len(THROWS)
        case Roll(), StandingCall(value=value):
            # A rethrown 32 does not count as an outcome. A toast counts, as a failed roll.
            outcomes = order.seen_throws if game.options.on_32 == "rethrow" else THROWS
            lowest = order.calls_over(value)[0]
            return order.ways_at_least(lowest, order.seen_throws) / len(outcomes)
        case _:
            return None


def chance_in_cup(game: MeyerGame, call: int) -> float:
    """The chance that the cup holds this call or better."""
    order = ladder(game.options)
    if game.state.value is not None:
        return float(order.holds(game.state.value, call))
    possible = THROWS if game.state.blind else order.seen_throws
    return order.ways_at_least(call, possible) / len(possible)
