"""The expert's strategy for three or more players: minimise the risk of losing the lift.

It is a heuristic on the odds, with constants tuned by play, and not an equilibrium.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import exp
from typing import Final

from meyer_sdk import Move
from meyer_sdk.snyd import Bid, Lift, SnydGame

from .odds import Knowledge
from .state import BidPair

HINT: Final = 0.6
"""How many more of a face a player is taken to hold for having bid it."""
UNNAMED_HINT: Final = 0.5
"""How much of the strongest hint carries over to an unnamed bid."""
MIN_LIFT_RATE: Final = 0.2
"""How often a bid that we are sure of would be lifted, were it false."""
LIFT_RATE_SLOPE: Final = 1.0
"""How fast that rate grows as the bid becomes less likely."""
NEXT_TURN_RISK: Final = 0.3
"""The risk in having to move again, shared among the other players."""
SAFE: Final = 0.97
"""Bids below one that is this likely are skipped, which keeps a round short."""
TEMPERATURE: Final = 0.01
"""The softmax temperature: a move with this much more risk is made e times less often."""
MIN_WEIGHT: Final = 0.05
"""Moves with less than this weight, relative to the best move's, are dropped."""


def shares(game: SnydGame, known: Knowledge, bids: Sequence[BidPair]) -> list[tuple[Move, float]]:
    hints, others = _hints(bids, len(known.others) + 1), len(known.others)

    def belief(count: int, face: int | None) -> float:
        more, part = divmod(hints[face], 1)
        low, high = (known.chance(max(count - int(more) - n, 0), face) for n in (0, 1))
        return low + part * (high - low)

    risks: dict[Move, float] = {Lift(): belief(*bids[-1])} if bids else {}
    for bid, true in _candidate_bids(game.legal_moves, belief):
        lifted = min(MIN_LIFT_RATE + LIFT_RATE_SLOPE * (1 - true), 1)
        risks[bid] = (1 - true) * lifted + NEXT_TURN_RISK / others * true**others
    least = min(risks.values())
    weights = {move: exp((least - risk) / TEMPERATURE) for move, risk in risks.items()}
    weights = {move: weight for move, weight in weights.items() if weight > MIN_WEIGHT}
    return [(move, weight / sum(weights.values())) for move, weight in weights.items()]


def _hints(bids: Sequence[BidPair], players: int) -> Mapping[int | None, float]:
    """How many more of each face the others are taken to hold than chance would give."""
    by_seats_back = ((ago % players, face) for ago, (_, face) in enumerate(reversed(bids), 1))
    named = {(seat, face) for seat, face in by_seats_back if seat and face}
    hints: dict[int | None, float] = defaultdict(float)
    for _, face in named:
        hints[face] += HINT
    hints[None] = UNNAMED_HINT * max(hints.values(), default=0)
    return hints


def _candidate_bids(
    moves: Sequence[Move], belief: Callable[[int, int | None], float]
) -> Iterator[tuple[Bid, float]]:
    """For each face, the bids from the highest safe one to the first that is likelier false."""
    by_face: dict[int | None, list[Bid]] = defaultdict(list)
    for move in moves:
        if isinstance(move, Bid):
            by_face[move.face].append(move)
    for bids in by_face.values():
        safe = bisect(bids, -SAFE, key=lambda bid: -belief(bid.count, bid.face))
        for bid in bids[max(safe - 1, 0) :]:
            yield bid, (true := belief(bid.count, bid.face))
            if true < 0.5:
                break
