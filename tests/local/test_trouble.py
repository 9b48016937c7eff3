"""Trouble with one game, the file or a receiver holds up nothing else."""

import asyncio
import socket
import sqlite3
import threading
import time
from contextlib import closing, suppress
from datetime import timedelta

import pytest

from meyer_server.apps import Webhook
from meyer_server.delivery import http as posting
from meyer_server.followers.webhooks import new_secret
from meyer_server.local import threads
from meyer_server.local.asgi import LocalApp
from meyer_server.local.queues import DelayedQueue
from tests.support.playing import started
from tests.support.rig import Rig
from tests.support.stores import Watched, on_sqlite


def timed_games(rig, count):
    return [started(rig.client, settings={"turn_seconds": 30})[0] for _ in range(count)]


def timed_out(rig, seats):
    return [rig.ledger.newest(seat.game.id).version > seat.game.version for seat in seats]


def restarted(rig):
    rig.runtime.checkpoint()
    later = Rig(rig.stores)
    later.now += timedelta(seconds=31)
    return later


@pytest.mark.parametrize("after_a_restart", [False, True])
def test_others_get_a_turn_between_any_two_overdue_timers(after_a_restart):
    rig = Rig()
    seats = timed_games(rig, 5)
    rig.now += timedelta(seconds=31)
    rig = restarted(rig) if after_a_restart else rig

    async def watch():
        app, fired = LocalApp(rig.runtime), set()
        resuming = asyncio.create_task(
            app.resume(rig.runtime.timed_games if after_a_restart else [])
        )
        if not after_a_restart:
            app.pump()
        for _ in range(20):
            fired.add(sum(timed_out(rig, seats)))
            await asyncio.sleep(0)
        await resuming
        return fired

    assert asyncio.run(watch()) >= {1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    ("change", "status"),
    [("payload = x'00'", 500), ("write_id = CAST(x'ff' AS TEXT)", 503), ("format = 99", 503)],
)
def test_a_game_that_cannot_be_read_fails_alone_and_is_named(change, status):
    rig = Rig()
    spoiled, *others = sorted(timed_games(rig, 3), key=lambda seat: seat.game.id)
    rig.stores.rows.file.run(f"UPDATE log SET {change} WHERE game_id = ?", spoiled.game.id)
    rig = restarted(rig)
    asyncio.run(LocalApp(rig.runtime).resume(rig.runtime.timed_games))
    assert [line["game_id"] for line in rig.log_lines if line["level"] == "ERROR"] == [
        spoiled.game.id
    ]
    assert timed_out(rig, others) == [True, True]
    assert rig.send(spoiled, "GET").status_code == status


def test_while_the_file_is_locked_a_read_gives_the_stored_view_and_the_timer_fires_later(tmp_path):
    rig = Rig(on_sqlite(tmp_path / "games.db"))
    [ida] = timed_games(rig, 1)
    stored = ida.refresh()
    assert rig.stores.rows.file.run("PRAGMA busy_timeout") == [(20,)]
    with closing(sqlite3.connect(tmp_path / "games.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        rig.wait(31)
        assert ida.refresh() == stored
    rig.wait(5)
    assert timed_out(rig, [ida]) == [True]


def test_a_timer_that_keeps_failing_is_left_to_the_next_read_after_an_hour():
    rig = Rig(disk := Watched())
    [ida] = timed_games(rig, 1)
    disk.calls.clear()
    disk.fail("append")
    for _ in range(100):
        rig.wait(60)
    assert (disk.calls.count("append"), rig.runtime.next_due) == (64, None)
    assert ida.refresh().version == 3
    disk.recover()
    assert ida.refresh().version == 4


def test_a_distant_timer_is_checked_against_the_clock_each_minute():
    """The loop's own clock stands still while a laptop sleeps."""
    rig, waits = Rig(), []
    rig.runtime.wake_up_queue.put("{}", 7 * 24 * 3600)

    async def pump():
        asyncio.get_running_loop().call_later = lambda seconds, _: waits.append(seconds)
        LocalApp(rig.runtime).pump()

    asyncio.run(pump())
    assert waits == [60]


def test_webhooks_beyond_those_that_may_wait_are_dropped_and_logged():
    rig, delivered = Rig(), []
    rig.runtime.deliveries[0] = rig.runtime.deliveries[0]._replace(most_waiting=2)
    rig.handle_webhooks_with(lambda message: not delivered.append(message))
    for message in "abc":
        rig.runtime.webhook_queue.put(message)

    async def deliver():
        LocalApp(rig.runtime).pump()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    asyncio.run(deliver())
    assert sorted(delivered) == ["b", "c"]
    assert [line["cause"] for line in rig.log_lines] == ["too many are waiting, so one is dropped"]


def test_a_push_is_sent_while_a_busy_quarter_hours_receipts_wait():
    rig, sent = Rig(), []
    queue = DelayedQueue(rig.runtime.functions.records.clock)
    for receipt in range(70 * 900):  # 700 tables, each with a notification every ten seconds.
        queue.put(receipt, 900)
    queue.put("push")
    pushing = rig.runtime.deliveries[1]._replace(queue=queue, handle=sent.append)

    async def deliver():
        work = threads.ThreadedWork(rig.runtime, pushing, lambda: None)
        work.start_due()
        await work.stop()

    asyncio.run(deliver())
    assert sent == ["push"]


@pytest.mark.parametrize("stalls", ["the answer", "the name's lookup"])
def test_the_time_limit_bounds_a_whole_delivery_and_leaves_no_connection(monkeypatch, stalls):
    monkeypatch.setattr(posting, "_TIMEOUT_SECONDS", 0.2)
    given_up, hung_up, look_up = threading.Event(), threading.Event(), socket.getaddrinfo
    if stalls == "the name's lookup":
        monkeypatch.setattr(socket, "getaddrinfo", lambda *a: given_up.wait(5) and look_up(*a))

    def drip():
        with listener.accept()[0] as connection, suppress(ConnectionError):
            if connection.recv(10_000):
                connection.sendall(b"HTTP/1.1 204 No Content\r\nSlow: ")
                for _ in range(500):
                    connection.sendall(b"z")
                    time.sleep(0.01)
                connection.sendall(b"\r\n\r\n")
                return
        hung_up.set()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip, daemon=True).start()
        rig = Rig(webhook=Webhook(f"http://127.0.0.1:{listener.getsockname()[1]}", new_secret()))
        started(rig.client)
        [message] = rig.runtime.webhook_queue.take_due()
        rig.deliver_webhook(message)
        assert rig.log_lines[-1]["cause"] == "the receiver did not answer in time"
        given_up.set()
        assert hung_up.wait(4)
