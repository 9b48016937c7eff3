"""Brown and Sandholm's discounted CFR over whole histories, for the round with one die each.

There are millions, so each seat is solved in a tree that binds it to lift once it has made
`MAX_BIDS` bids, and leaves the other free. Of neighbouring bids that are true for just the same
dice, only the highest is made. `benchmarks/snyd_best_reply.py` shows how little these cuts cost.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final, TypeAlias

import numpy as np
from scipy.sparse import csr_array  # type: ignore[import-untyped]

from meyer_server.games.snyd.duel import LIFT, Variant
from meyer_server.games.snyd.ending import key

from .rounds import Floats, chances, in_parts, lift_wins

MAX_BIDS: Final = 4
"""The solution lifts once a round has this many bids."""
ITERATIONS: Final = 600
PARTS: Final = 2000
"""A die's first decision shares out so many, and a later one those that have led to it."""
SIDES: Final = 6

History: TypeAlias = tuple[int, ...]


class Level:
    """The decisions after some number of bids. Arrays go by move and then by die.

    The moves are each history's lift, and after those, the bids that make the next level.
    """

    def __init__(self, histories: list[History], wins: Floats, must_lift: bool) -> None:
        rungs = np.arange(wins.shape[1])
        useful = np.append(np.diff(wins, axis=1).any((0, 2)), True) & (not must_lift)
        standing = np.array([history[-1] if history else -1 for history in histories])
        parents, bids = np.nonzero((standing[:, None] < rungs) & useful)
        self.histories, self.wins = histories, wins
        self.following = [
            (*histories[at], bid) for at, bid in zip(parents.tolist(), bids.tolist(), strict=True)
        ]
        self.lifts = np.count_nonzero(standing >= 0)
        self.by_standing = [np.flatnonzero(standing == bid) for bid in rungs]
        self.origin = np.concatenate([np.arange(self.lifts), parents])
        """The history from which each move is made."""
        self.steps = np.concatenate([np.full(self.lifts, LIFT), bids - standing[parents]])
        moves = np.arange(len(self.origin))
        self.summed = csr_array((np.ones(len(moves), np.float32), (self.origin, moves)))
        """Adds up the moves of each history."""
        self.regrets, self.played = np.zeros((2, len(moves), SIDES), np.float32)
        self.now = self.shares(self.regrets)

    def for_each_move(self, by_history: Floats) -> Floats:
        return by_history.take(self.origin, axis=0)

    def shares(self, weights: Floats) -> Floats:
        weights = weights + np.float32(1e-20)
        return weights / self.for_each_move(self.summed @ weights)

    def learn(self, regrets: Floats, iteration: int) -> None:
        regrets += self.regrets
        positive = np.maximum(regrets, 0)
        self.regrets = positive / (1 + iteration**-1.5) + (regrets - positive) / 2
        self.now = self.shares(positive)

    def lifted(self, reach: Floats, by_me: bool) -> Floats:
        """What each of my dice wins by each lift, given the chance of each of the other's."""
        won = np.empty((self.lifts, SIDES), np.float32)
        for bid, at in enumerate(self.by_standing):
            won[at] = reach.take(at, axis=0) @ (self.wins[:, bid] * (1 if by_me else -1))
        return won


def train(variant: Variant) -> bytes:
    policy = dict(entry for seat in (0, 1) for entry in _entries(_solve(variant, seat)))
    return json.dumps(policy, separators=(",", ":")).encode()


def _solve(variant: Variant, bound: int) -> Sequence[Level]:
    """The levels at which the bound seat has a choice. Seat 0 opens."""
    wins, deepest = lift_wins(variant, 1, 1), 2 * MAX_BIDS + bound
    levels = [Level([()], wins, must_lift=False)]
    for depth in range(1, deepest + 1):
        levels.append(Level(levels[-1].following, wins, must_lift=depth == deepest))
    for iteration, opening in product(range(1, ITERATIONS + 1), (True, False)):
        _improve(levels, opening, chances(1)[None], iteration)
    return levels[bound:-1:2]


def _improve(levels: Sequence[Level], my_move: bool, reach: Floats, iteration: int) -> Floats:
    """What each of my dice wins after each history, given the chance of each of the other's."""
    level, *deeper = levels
    if not deeper:
        return level.lifted(reach, my_move)
    reach = level.for_each_move(reach)
    if not my_move:
        reach *= level.now
        level.played += iteration**3 * reach
    after_bids = _improve(deeper, not my_move, reach[level.lifts :], iteration)
    worth = np.concatenate([level.lifted(reach, my_move), after_bids])
    won: Floats = level.summed @ (worth * level.now if my_move else worth)
    if my_move:
        level.learn(worth - level.for_each_move(won), iteration)
    return won


def _entries(levels: Sequence[Level]) -> Iterator[tuple[str, dict[int, int]]]:
    """Each step's parts, wherever the seat's own bids can have led and it does not just lift."""
    arriving: dict[History, dict[int, int]] = {(): dict.fromkeys(range(SIDES), PARTS)}
    for level in levels:
        shares = level.shares(level.played)
        for at, history in enumerate(level.histories):
            for die, whole in arriving.get(history[:-1], {}).items():
                moves = level.summed.indices[slice(*level.summed.indptr[at : at + 2])]
                parts = in_parts(shares[moves, die], whole).tolist()
                steps = {s: n for s, n in zip(level.steps[moves].tolist(), parts, strict=True) if n}
                for step in steps.keys() - {LIFT}:
                    bid = (-1, *history)[-1] + step
                    arriving.setdefault((*history, bid), {})[die] = steps[step]
                if steps.keys() != {LIFT}:
                    yield key(die + 1, history), steps
