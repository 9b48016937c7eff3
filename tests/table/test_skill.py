"""The formula behind ratings."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from meyer_server.rating import Skill, after_game
from tests.support.skills import NEW, by_openskill

skills = st.builds(Skill, st.floats(0, 50), st.floats(0.5, 25 / 3))
tables = st.lists(st.tuples(skills, st.integers(0, 5)), min_size=2, max_size=6)


def after(table, seat):
    return after_game(*table[seat], table[:seat] + table[seat + 1 :])


def test_for_two_players_a_thousand_games_give_what_openskill_gives():
    rng, ours, theirs = random.Random(1), [Skill()] * 10, [NEW] * 10
    for _ in range(1000):
        a, b = rng.sample(range(10), 2)
        table = [(ours[a], 0), (ours[b], 1)]
        ours[a], ours[b] = after(table, 0), after(table, 1)
        theirs[a], theirs[b] = by_openskill(theirs[a], theirs[b])
    for skill, oracle in zip(ours, theirs, strict=True):
        assert (skill.mu, skill.sigma) == pytest.approx(oracle, rel=1e-9)


@given(tables)
def test_a_sole_winner_never_loses_points_and_a_sole_loser_never_gains(table):
    (skill, _), *others = table
    assert after_game(skill, -1, others).mu >= skill.mu >= after_game(skill, 6, others).mu


@given(tables, st.randoms())
def test_the_order_of_the_seats_does_not_matter(table, rng):
    me, *others = table
    assert after_game(*me, others) == after_game(*me, rng.sample(others, len(others)))


def test_twelve_who_share_first_place_move_alike_and_above_all_behind_them():
    table = [(Skill(), place) for place, count in enumerate([12, 2, 1, 1]) for _ in range(count)]
    mus = [after(table, seat).mu for seat in range(16)]
    assert len(set(mus[:12])) == 1
    assert mus[0] > 25 > mus[12] == mus[13] > mus[14] > mus[15]


def test_the_lowest_rated_player_does_not_gain_by_losing():
    assert after_game(Skill(5, 8), 5, [(Skill(45, 1), place) for place in range(5)]).mu < 5
