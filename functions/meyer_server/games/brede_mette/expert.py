"""The expert bot: a heuristic while the stock is high, then playouts, then an exact search."""

from typing import Final

from meyer_sdk import Move
from meyer_sdk.brede_mette import Add, Beat, BredeMetteGame, Done, Lead, PickUp, Transfer

from ..ruleset import Strategy
from .bots import LOW_STOCK, best_exchange
from .cardset import lowest, names
from .deals import Deals
from .endgame import solve
from .heuristic import heuristic_step
from .memory import Memory
from .model import Position, Step
from .playouts import best_step

PLAYOUT_EFFORT: Final = 2_000
# About one endgame choice in fifty would need more positions than this.
ENDGAME_EFFORT: Final = 20_000
MAX_IDLE_PILES: Final = 8
"""After this many piles without progress, the expert plays at random to break a cycle."""


def expert(game: BredeMetteGame, memory: Memory) -> Strategy:
    if move := best_exchange(game) or (Done() if Done() in game.legal_moves else None):
        return Strategy([(move, 1.0)])
    deals = Deals(game, memory)
    deal, exact, effort = deals.first, False, 0
    if len(deal.playing) == 2 and deals.is_certain and not deal.stock:
        winner, step, effort = solve(deal, memory.piles_to_stalemate, ENDGAME_EFFORT)
        # The search leaves out exchanges, which might yet save a game that it finds lost.
        exact = winner is not None and not memory.may_exchange
        if step:
            return Strategy([(as_move(deal, step), 1.0)], exact, effort)
    if memory.idle_piles >= MAX_IDLE_PILES:
        return Strategy(_break_cycle(game), exact, effort)
    if len(deal.stock) > LOW_STOCK:
        # This early, playouts cost more than the heuristic, and with two players win less.
        return Strategy([(as_move(deal, heuristic_step(deal)), 1.0)])
    step, played = best_step(deals, PLAYOUT_EFFORT)
    return Strategy([(as_move(deal, step), 1.0)], exact, effort + played)


def _break_cycle(game: BredeMetteGame) -> list[tuple[Move, float]]:
    """Leads or beats at random, so that sooner or later a pile is discarded."""
    moves: list[Move] = [move for move in game.legal_moves if isinstance(move, Lead | Beat)]
    moves = moves or list(game.legal_moves)
    return [(move, 1 / len(moves)) for move in moves]


def as_move(position: Position, step: Step) -> Move:
    match step:
        case "lead", cards:
            return Lead(cards=names(cards))
        case "add", cards:
            return Add(cards=names(cards))
        case "transfer", cards:
            return Transfer(cards=names(cards))
        case "beat", card:
            return Beat(card=names(card)[0], target=names(lowest(position.open))[0])
        case _:
            return PickUp()
