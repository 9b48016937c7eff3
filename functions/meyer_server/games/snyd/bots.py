"""The easy and normal bots for Snyd."""

from random import Random
from typing import Final

from meyer_sdk import Move
from meyer_sdk.snyd import Bid, Lift, SnydGame

from .odds import Knowledge

SAFE: Final = 0.95
"""A bid this likely is as good as any lower one."""
TRUST: Final = 0.7
"""How often the last bidder is taken to hold one more of their face than chance would give."""
LIFT_MARGIN: Final = 0.1
"""How much likelier than the best bid a lift must be, since a bid often goes unchallenged."""
NOISE: Final = 0.1
"""The most random noise added to a bid's score, so that close bids are chosen at random."""
BLUFF_RATE: Final = 0.15


def easy(game: SnydGame, rng: Random) -> Move:
    """Takes the likeliest of lifting and bidding, and draws no conclusion from others' bids."""
    known, standing = Knowledge.of(game), game.state.bid
    chances = {bid: known.chance(bid.count, bid.face) for bid in _bids(game, known)}
    best = max(chances.values(), default=-1.0)
    if standing and 1 - known.chance(standing.count, standing.face) > best:
        return Lift()
    return max(chances, key=chances.__getitem__)


def normal(game: SnydGame, rng: Random) -> Move:
    """Reads the last bid as a hint of the bidder's dice, and now and then gives a false one."""
    known, standing = Knowledge.of(game), game.state.bid

    def belief(count: int, face: int | None) -> float:
        trust = TRUST if standing and face == standing.face else 0.0
        return (1 - trust) * known.chance(count, face) + trust * known.chance(count - 1, face)

    bids = _bids(game, known)
    worth = {bid: belief(bid.count, bid.face) + rng.uniform(0, NOISE) for bid in bids}
    best = max(worth.values(), default=-1.0)
    if standing and 1 - belief(standing.count, standing.face) > best + LIFT_MARGIN:
        return Lift()
    if best >= SAFE and rng.random() < BLUFF_RATE:
        return rng.choice(bids)
    return max(worth, key=worth.__getitem__)


def _bids(game: SnydGame, known: Knowledge) -> list[Bid]:
    """For each face, the highest bid that is safe, or else the lowest that is allowed.

    Skipping the lower ones keeps a round short at a large table.
    """
    by_face: dict[int, Bid] = {}
    for bid in game.legal_moves:
        if not isinstance(bid, Bid) or bid.face is None:
            continue
        if bid.face not in by_face or known.chance(bid.count, bid.face) >= SAFE:
            by_face[bid.face] = bid
    return [*by_face.values()]
