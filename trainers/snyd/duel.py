"""Regret minimisation over rounds that remember the standing bid, and how it followed the last.

Histories that end alike share a node, so an iteration is one sweep up the ladder and one down, as
in Neller and Hnath's solver for Dudo. It sets all of one player's hands against a sample of the
other's. A regret is weighted by both players' chance of getting there, since a player who has
forgotten their own bids must not reckon with those that they never make.
"""

from typing import Final

import numpy as np

from meyer_server.games.snyd.duel import DICE_COUNTS, SLOTS, BidPattern, Variant

from .rounds import Floats, Ints, chances, dot, in_parts, lift_wins, normalised

ITERATIONS: Final = 60
SAMPLE: Final = 32
"""How many of the other's hands one iteration meets."""
LONGEST_STEP: Final = 12
TREMBLE: Final = 0.03
"""How often a move is taken to be made at random, so that every bid gets a sound answer."""
RARE: Final = 0.15
"""A smaller share than this is mostly the noise of sampling, and is dropped."""


class Choices:
    """What has been learned of some decisions. The last axis is the move."""

    def __init__(self, allowed: Floats, *shape: int) -> None:
        self.allowed = allowed
        self.random = normalised(allowed)
        self.regrets, self.played = np.zeros((2, *shape), np.float32)
        self.now = self._shares(self.regrets)

    def learn(self, worth: Floats, reach: Floats, iteration: int) -> None:
        """`worth` is what each move wins, weighted by `reach`, the chance of the decision."""
        self.regrets += iteration * (worth - dot(worth, self.now)) * self.allowed
        np.maximum(self.regrets, 0, out=self.regrets)
        self.played += iteration**2 * reach * self.now
        self.now = self._shares(self.regrets)

    def trembling(self, hands: Ints) -> Floats:
        return (1 - TREMBLE) * self.now[hands] + TREMBLE * self.random

    def cells(self) -> Ints:
        """For each hand and decision, `SLOTS` moves of equal share."""
        shares = self._shares(self.played)
        common = shares * (shares >= np.minimum(RARE, shares.max(-1, keepdims=True)))
        parts = in_parts(self._shares(common), SLOTS)
        moves = np.broadcast_to(np.arange(parts.shape[-1]), parts.shape)
        return np.repeat(moves, parts.ravel()).reshape(len(parts), -1, SLOTS)

    def _shares(self, weights: Floats) -> Floats:
        return normalised(weights + self.random * np.float32(1e-20))


class Player:
    """One side of a match, whether it opens or not."""

    def __init__(self, variant: Variant, own: int, other: int) -> None:
        self.chances, self.lift_wins = chances(own), lift_wins(variant, own, other)
        hands, bids, _ = self.lift_wins.shape
        on_ladder = np.add.outer(np.arange(bids), np.arange(LONGEST_STEP + 1)) < bids
        allowed = on_ladder[:, None].astype(np.float32)
        self.openings = Choices(np.ones(bids, np.float32), hands, bids)
        self.answers = Choices(allowed, hands, bids, len(BidPattern), LONGEST_STEP + 1)

    def cells(self) -> bytes:
        cells = np.concatenate([self.openings.cells() + 1, self.answers.cells()], axis=1)
        return cells.astype(np.uint8).tobytes()


class Sweep:
    """One player's side of one iteration. Arrays go by own hand, bid, run and the other's hand."""

    def __init__(self, player: Player, own: Ints, other: Ints) -> None:
        bids = player.lift_wins.shape[1]
        self.lift_wins = player.lift_wins[np.ix_(own, np.arange(bids), other)]
        self.answers, self.trembling = player.answers.now[own], player.answers.trembling(own)
        shape = len(own), bids + LONGEST_STEP, len(BidPattern), len(other)
        self.made = np.zeros(shape, np.float32)
        """The chance that this player makes a bid."""
        self.wins = np.zeros(shape, np.float32)
        """What this player wins after making it."""
        self.made[:, :bids, BidPattern.OPENING] = player.openings.trembling(own)[..., None]


def train(variant: Variant, rng: np.random.Generator) -> bytes:
    cells: dict[tuple[int, int], bytes] = {}
    for few, many in DICE_COUNTS:
        if few <= many:
            players = {match: Player(variant, *match) for match in [(few, many), (many, few)]}
            for iteration in range(1, ITERATIONS + 1):
                for (own, other), player in players.items():
                    _improve(variant, player, players[other, own], iteration, rng)
            cells |= {match: player.cells() for match, player in players.items()}
    return b"".join(cells[match] for match in DICE_COUNTS)


def _improve(
    variant: Variant, player: Player, rival: Player, iteration: int, rng: np.random.Generator
) -> None:
    own, (other, weights) = np.arange(len(player.chances)), _sample(rival.chances, rng)
    me, them = Sweep(player, own, other), Sweep(rival, other, own)
    bids, steps = me.answers.shape[1], np.arange(1, LONGEST_STEP + 1)
    runs = np.where(steps % len(variant.faces), BidPattern.OTHER_FACE, BidPattern.SAME_FACE)
    turns = (me, them), (them, me)

    for bid in range(bids):
        for mover, bidder in turns:
            raises = mover.trembling[:, bid, :, 1:]
            mover.made[:, bid + steps, runs] += raises.mT @ _turned(bidder.made[:, bid])

    worth, reach = np.empty_like(me.answers), np.empty_like(me.answers[..., :1])
    for bid in reversed(range(bids)):
        for mover, bidder in turns:
            outcomes = np.concatenate(
                [mover.lift_wins[:, bid, None], mover.wins[:, bid + steps, runs]], axis=1
            )
            bidder.wins[:, bid] = -(mover.answers[:, bid] @ outcomes).T
            if mover is me:
                faced = _turned(them.made[:, bid]) * weights
                worth[:, bid] = faced @ outcomes.mT
                reach[:, bid] = dot(faced, np.ones_like(weights))

    player.answers.learn(worth, reach, iteration)
    player.openings.learn(
        me.wins[:, :bids, BidPattern.OPENING] @ weights, np.ones(1, np.float32), iteration
    )


def _sample(chances: Floats, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """Hands at even intervals of chance, and their weights. All of them, if they are few."""
    if len(chances) <= SAMPLE:
        return np.arange(len(chances)), chances
    points = (np.arange(SAMPLE) + rng.random()) / SAMPLE
    return np.searchsorted(chances.cumsum()[:-1], points), np.full(SAMPLE, 1 / SAMPLE, np.float32)


def _turned(by_hands: Floats) -> Floats:
    """As the other player sees it."""
    return np.ascontiguousarray(by_hands.T)
