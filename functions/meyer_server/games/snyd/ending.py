"""The exact solution for two players with one die each, which looks at every bid of the round."""

import json
from collections.abc import Mapping, Sequence
from functools import cache

from ..policy import read_policy
from .duel import LIFT, Variant
from .odds import Knowledge
from .state import BIDS_KEPT, BidPair


def key(die: int, rungs: Sequence[int]) -> str:
    return f"{die}:{','.join(map(str, rungs))}"


def steps(variant: Variant, known: Knowledge, bids: Sequence[BidPair]) -> Mapping[int, int] | None:
    """Like `duel.steps`, but returns None for a position that the solution does not cover."""
    if (len(known.hand), *known.others) != (1, 1) or len(bids) == BIDS_KEPT:
        return None
    [die], policy, rungs = known.hand, _policy(variant), [*map(variant.rung, bids)]
    if weights := policy.get(key(die, rungs)):
        return {int(step): weight for step, weight in weights.items()}
    if len(rungs) > 1:
        *_, before, own, _ = -1, *rungs
        if str(own - before) not in policy.get(key(die, rungs[:-2]), ()):
            return None  # This seat made a bid that the solution never makes.
    # Never lift a bid that our own die makes true: any other move is at least as good.
    return {LIFT: 1} if known.chance(*bids[-1]) < 1 else None


@cache
def _policy(variant: Variant) -> Mapping[str, Mapping[str, int]]:
    return dict(json.loads(read_policy(__package__, variant.file("ending"))))
