"""Trains the expert's play of Snyd between two, under each set of house rules."""

from itertools import product, starmap
from typing import Final

import numpy as np

from meyer_server.games.snyd.duel import Variant

from . import duel, ending

SEED: Final = 1


def train() -> dict[str, bytes]:
    policies = {}
    for variant in starmap(Variant, product((True, False), repeat=2)):
        policies[variant.file("ending")] = ending.train(variant)
        policies[variant.file("duel")] = duel.train(variant, np.random.default_rng(SEED))
    return policies
