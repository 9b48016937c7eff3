"""The manual's promises hold on some seeds of the simulator, and a seed replays exactly."""

import os
import subprocess
import sys

import pytest

from simulator.run import simulate
from tests.support.docs import ROOT
from tests.support.spec import SPEC

QUICK_SEEDS = 10
SEEDS = 46
MOST_SEEDS = 300
ROUTES = {
    f"{method.upper()} {path.removeprefix('/v1') or '/'}"
    for path, operations in SPEC["paths"].items()
    for method in operations
}


def reached(history):
    yield from (exchange.request.route for exchange in history.exchanges if exchange.ok)
    if any(len(game.rated_seats) > 2 for game in history.games.values()):
        yield "a rated game of three"
    boards = history.answered("GET /leaderboards/{ruleset}")
    if any(board.answer["entries"] and not board.request.query for board in boards):
        yield "a leaderboard with an entry"
    for one in history.notifications:
        yield from (one.type, "a phone" if one.topic else "a socket")


@pytest.mark.parametrize("seed", range(QUICK_SEEDS))
def test_the_promises_hold(seed):
    if failure := simulate(seed)[0].failure:
        pytest.fail(failure, pytrace=False)


@pytest.mark.slow
def test_the_promises_hold_on_seeds_that_reach_every_route():
    """Any change to the server changes what a seed does, so more are run while one is missing."""
    missing = {*ROUTES, "a rated game of three", "a leaderboard with an entry"}
    missing |= {"your_turn", "invitation", "friend_request", "a phone", "a socket"}
    for seed in range(MOST_SEEDS):
        report, history = simulate(seed)
        if report.failure:
            pytest.fail(report.failure, pytrace=False)
        missing -= set(reached(history))
        if seed + 1 >= SEEDS and not missing:
            break
    assert not missing, "a route needs an action"


@pytest.mark.slow
def test_a_seed_replays_exactly_after_other_seeds_and_in_another_process():
    simulate(1)
    trace = "\n".join(simulate(0)[1].trace())
    assert all(word in trace for word in ("log.append", "rows.write", "receiver.post", "FAULT"))
    for hash_seed in ("1", "2"):
        replay = subprocess.run(
            [sys.executable, "-m", "simulator", "0", "--trace"],
            cwd=ROOT,
            env=os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )
        is_same = replay.stdout.startswith(trace)  # A diff of so much would take minutes.
        assert is_same, replay.stderr


def test_a_failure_names_the_promise_and_the_command_that_replays_it(monkeypatch):
    def nobody_plays(outcome):
        raise AssertionError("somebody did")

    monkeypatch.setattr("simulator.run.PROMISES", [nobody_plays])
    assert simulate(2)[0].failure.splitlines() == [
        "Seed 2 failed.",
        "  nobody_plays: somebody did",
        "Replay it with: ./scripts/simulate 2 --trace",
    ]
