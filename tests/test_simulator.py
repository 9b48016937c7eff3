"""The manual's promises hold on some seeds of the simulator, and a seed replays exactly."""

import os
import subprocess
import sys

from simulator.known_faults import KNOWN_FAULTS
from simulator.run import simulate
from tests.support.docs import ROOT
from tests.support.spec import SPEC

SEEDS = range(48)


def routes_in_the_spec():
    paths = SPEC["paths"]
    return {f"{m.upper()} {path.removeprefix('/v1') or '/'}" for path in paths for m in paths[path]}


def test_the_promises_hold_while_every_route_is_used():
    """It is one test, so that no two workers run the same seeds."""
    failures, leaders, broken, routes, table_sizes = [], [], set(), set(), set()
    for report, history in map(simulate, SEEDS):
        failures += filter(None, [report.failure])
        broken |= set(report.broken)
        routes |= {exchange.request.route for exchange in history.exchanges if exchange.ok}
        table_sizes |= {len(game.rated_seats) for game in history.games.values()}
        boards = history.answered("GET /leaderboards/{ruleset}")
        leaders += [entry for board in boards for entry in board.answer["entries"]]
    assert not failures, "\n".join(failures)
    assert broken == set(KNOWN_FAULTS), "a fault that is mended must leave known_faults.py"
    assert routes == routes_in_the_spec(), "each route needs an action"
    assert max(table_sizes) > 2, "no rated game had three people"
    assert leaders, "nobody got onto a leaderboard"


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
