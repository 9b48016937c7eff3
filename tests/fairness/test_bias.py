"""Dice and decks are even, by tests sharp enough to catch a modulo bias."""

import random
from collections import Counter

import pytest
from scipy.stats import chi2, chisquare

from meyer_sdk.wire.derivation import NO_SEEDS, Stream
from meyer_server.games.chance import Chance, Source
from meyer_server.referee.ledger import Ledger
from tests.fairness.reference import FRESH_DECK

SECRET = random.Random(1).randbytes(32).hex()
PLAUSIBLE, DAMNING = 1e-3, 1e-6


@pytest.fixture
def modulo_bias(monkeypatch):
    monkeypatch.setattr(Stream, "below", lambda stream, bound: next(stream._bytes) % bound)


def p_value_of_dice():
    # The bias is 43 or 42 bytes of 256 for a face, which adds 1.2e-4 a die to the statistic. So
    # 600,000 dice add 73 on average, and 36 is damning.
    faces = Counter(
        die
        for index in range(100_000)
        for die in Stream(SECRET, NO_SEEDS, "throw", index % 16, index // 16).dice(6)
    )
    return chisquare([faces[face] for face in range(1, 7)], [100_000] * 6).pvalue


def p_value_of_decks(decks=15_000):
    rng = random.Random(2)
    seen = Counter(
        placed
        for _ in range(decks)
        for placed in enumerate(Chance(Source(rng.randbytes(32).hex())).deck())
    )
    statistic = chisquare([seen[place, card] for place in range(52) for card in FRESH_DECK])[0]
    # A deck fills each place once and uses each card once, which sets the scale and the freedom.
    return chi2.sf(statistic * 51 / 52, df=51 * 51)


@pytest.mark.parametrize("p_value", [p_value_of_dice, p_value_of_decks])
def test_every_face_and_every_place_in_the_deck_is_as_likely_as_any_other(p_value):
    assert p_value() > PLAUSIBLE


@pytest.mark.usefixtures("modulo_bias")
@pytest.mark.parametrize("p_value", [p_value_of_dice, p_value_of_decks])
def test_a_modulo_bias_is_caught(p_value):
    assert p_value() < DAMNING


def test_in_36000_meyer_throws_pairs_come_half_as_often_as_other_throws():
    chance = Chance(Source(SECRET))
    seen = Counter(tuple(sorted(chance.throw(turn % 4, 2))) for turn in range(36_000))
    due = {
        (low, high): 1000 if low == high else 2000 for low in range(1, 7) for high in range(low, 7)
    }

    assert chisquare([seen[throw] for throw in due], list(due.values())).pvalue > PLAUSIBLE


def test_the_lot_favours_no_seat():
    rng, order = random.Random(3), [4, 0, 9]
    drawn = Counter(Chance(Source(rng.randbytes(32).hex())).lot(order) for _ in range(3_000))

    assert chisquare([drawn[seat] for seat in order], [1000] * 3).pvalue > PLAUSIBLE


def test_the_secret_is_256_bits_from_the_operating_system(monkeypatch):
    monkeypatch.setattr(random, "_urandom", lambda count: bytes(range(count)))
    assert Ledger(log=None).new_secret() == bytes(range(32)).hex()
