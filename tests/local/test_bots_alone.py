"""A table where only bots are in play gets a small share of the server."""

from dataclasses import replace
from datetime import timedelta
from itertools import count
from types import SimpleNamespace

import pytest

from meyer_sdk.meyer import Call, Roll
from meyer_server.local import runtime
from meyer_server.local.queues import DelayedQueue
from meyer_server.wiring.following import Followers
from tests.support.playing import play, started, with_bots

INSTANT = {"bot_delay_seconds": 0}


def deserted(rig):
    rig.stop_following()
    ida = with_bots(rig.client, "meyer", 7, settings=INSTANT, options={"lives": 10})
    ida.set_away()
    ida.start()
    return ida


def versions_since(rig, *seats):
    return sum(rig.ledger.newest(seat.game.id).version - seat.game.version for seat in seats)


def serve(rig, seconds=0):
    rig.now += timedelta(seconds=seconds)
    for _ in range(20):
        rig.runtime.pump_batch()


@pytest.fixture
def busy_rig(rig, monkeypatch):
    """Each of the bots' versions takes an eighth of a second."""
    monkeypatch.setattr(runtime, "time", SimpleNamespace(perf_counter=count(0, 1 / 8).__next__))
    return rig


def test_all_such_tables_together_get_a_twentieth_of_the_time(busy_rig):
    seats = [deserted(busy_rig) for _ in range(3)]
    serve(busy_rig)
    assert versions_since(busy_rig, *seats) == 1
    for _ in range(10):
        serve(busy_rig, 1)
    assert versions_since(busy_rig, *seats) == 1 + 10 / 20 * 8


def test_meanwhile_a_persons_bots_answer_at_once_and_turns_run_out_on_time(busy_rig):
    rig = busy_rig
    deserted(rig)
    timed, _ = started(rig.client, settings={"turn_seconds": 2})
    ida = with_bots(rig.client, settings=INSTANT)
    ida.start(first_seat=0)
    serve(rig)
    assert play(ida, Roll(), Call(value=32)).game.turn.seat == ida.seat
    serve(rig, 2)
    assert versions_since(rig, timed) == 1


def test_a_read_moves_such_a_table_only_once_its_wake_up_seems_lost(rig):
    ida = deserted(rig)
    for seconds, versions in [(59, 0), (1, 1), (0, 1)]:
        rig.now += timedelta(seconds=seconds)
        rig.send(ida, "GET")
        assert versions_since(rig, ida) == versions


def test_one_who_comes_back_has_instant_bots_again(rig):
    ida = deserted(rig)
    assert ida.set_away(False).game.turn.seat == ida.seat


def test_on_aws_such_a_table_waits_a_second_for_each_version(rig):
    queue = DelayedQueue(lambda: rig.now)
    hosted = Followers(replace(rig.functions, wake_up_queue=queue, background_queue=None))
    hosted.wake_ups.schedule(rig.ledger.newest(deserted(rig).game.id))
    assert queue.next_due == rig.now + timedelta(seconds=1)
