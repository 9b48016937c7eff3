"""What a socket that looks open, but carries nothing, costs a player and the referee."""

import asyncio
import json
import threading
from contextlib import suppress

import pytest

from meyer_sdk import Client, WaitTimedOut
from meyer_sdk._client import async_io, sync_io
from meyer_sdk.meyer import Call, Roll
from tests.sdk.network import over_the_network
from tests.support.playing import play, seated, started
from tests.support.rig import URL


def seconds_lost(rig, game):
    return (rig.now - game.turn.since).total_seconds()


@pytest.mark.parametrize(("turn_seconds", "most"), [(10, 5), (30, 7.5), (60, 15), (3600, 30)])
def test_it_costs_at_most_a_quarter_of_a_turn_or_five_seconds(rig, network, turn_seconds, most):
    ida, bo = started(rig.client, settings={"turn_seconds": turn_seconds})
    network.at(1, network.kill_sockets)
    network.at(1, lambda: play(ida, Roll(), Call(value=54)))
    game = over_the_network(bo).wait_for_turn()
    assert game.version == ida.game.version
    assert seconds_lost(rig, game) <= most


def test_that_holds_when_the_host_sets_the_time_after_the_socket_has_died(rig, network):
    ida, bo = seated(rig.client)
    network.at(1, network.kill_sockets)
    network.at(1, lambda: ida.change_table(settings={"turn_seconds": 10}))
    network.at(1, lambda: ida.start(first_seat=bo.seat))
    game = over_the_network(bo).wait_for_turn()
    assert game.version == ida.game.version
    assert seconds_lost(rig, game) <= 5


def test_a_socket_that_never_answers_the_subscription_is_not_trusted(rig, network):
    ida, bo = started(rig.client)
    network.dead_up_to = 100
    network.at(1, lambda: play(ida, Roll(), Call(value=54)))
    assert seconds_lost(rig, over_the_network(bo).wait_for_turn()) <= 2


@pytest.mark.parametrize(
    ("table", "seat", "turn_seconds", "polls"),
    [(started, 1, None, 3), (started, 1, 3600, 3), (seated, 0, None, 3), (started, 1, 100, 4)],
)
def test_it_polls_no_more_than_that_takes(rig, network, table, seat, turn_seconds, polls):
    phone = over_the_network(table(rig.client, settings={"turn_seconds": turn_seconds})[seat])
    with pytest.raises(WaitTimedOut):
        phone.wait_for_turn(timeout=80)
    assert (network.polls, network.connections) == (polls, 1)


def test_a_spectator_has_no_turn_to_lose(rig, network):
    ida, _ = started(rig.client, settings={"turn_seconds": 25})
    next(Client(URL).watch(ida.game.id))
    assert network.polls == 1


def test_more_polls_bring_no_more_pings(rig, network, monkeypatch):
    said, say = [], rig.say
    monkeypatch.setattr(rig, "say", lambda socket, text: (said.append(text), say(socket, text)))
    with pytest.raises(WaitTimedOut):
        over_the_network(seated(rig.client)[1]).wait_for_turn(timeout=70)
    assert [json.loads(text)["action"] for text in said] == ["subscribe", "ping", "ping"]


def test_a_player_who_thinks_for_long_keeps_a_healthy_socket(rig, network):
    ida, bo = started(rig.client, settings={"turn_seconds": 30})
    phone = over_the_network(bo)
    network.at(1, lambda: play(ida, Roll()))
    watching = phone.watch()
    next(watching)
    rig.wait(20)
    play(ida, Call(value=54))
    assert next(watching).events[0].type == "call_made"
    assert (network.polls, len(rig.runtime.sockets)) == (1, 1)


@pytest.mark.parametrize("moves_at", [2, 4], ids=["before", "after"])
def test_after_wake_it_costs_at_most_three_seconds(rig, network, moves_at):
    ida, bo = started(rig.client)
    client = Client(URL)
    network.at(1, network.kill_sockets)
    network.at(3, client.wake)
    network.at(moves_at, lambda: play(ida, Roll(), Call(value=54)))
    assert seconds_lost(rig, client.resume(bo.game.id, bo.token).wait_for_turn()) <= 3
    assert not rig.runtime.sockets


def test_wake_ends_the_pause_after_an_outage(rig, network):
    ida, _ = started(rig.client)
    client, woken = Client(URL), []
    phone, network.online = client.resume(ida.game.id, ida.token), False
    network.at(60, lambda: (setattr(network, "online", True), client.wake()))
    network.at(60, lambda: woken.append(rig.now))
    phone.wait_for_turn()
    assert [rig.now] == woken


@pytest.mark.parametrize("what", ["poll", "handshake"])
def test_wake_gives_up_on_what_hangs(rig, network, monkeypatch, what):
    monkeypatch.setattr(sync_io, "CHECK_SECONDS", 0.01)
    ida, bo = started(rig.client)
    client, over, hung = Client(URL), threading.Event(), []
    phone = client.resume(bo.game.id, bo.token)

    def hang(*_):
        network.after_answer = lambda request: None
        play(ida, Roll(), Call(value=54))
        client.wake()
        hung.append(over.wait(5))

    setattr(network, "after_answer" if what == "poll" else "connect", hang)
    assert phone.wait_for_turn().turn.seat == bo.seat
    assert not hung
    over.set()


def test_asyncio_gives_up_in_the_same_way(monkeypatch):
    monkeypatch.setattr(async_io, "CHECK_SECONDS", 0.001)
    answers = [True, False, False]

    async def run():
        with suppress(TimeoutError):
            await async_io.unless(answers.pop, asyncio.Event().wait)
        return await async_io.unless(answers.pop, lambda: asyncio.sleep(0, "done"))

    assert (asyncio.run(run()), answers) == ("done", [])
