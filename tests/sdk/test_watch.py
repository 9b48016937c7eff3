"""`watch` and `wait_for_turn` over a network that the test controls, on the test's clock."""

import json
import random
from datetime import timedelta

import httpx
import pytest

from meyer_sdk import Client, RateLimited, Unauthorized, UnexpectedResponse, WaitTimedOut
from meyer_sdk.meyer import Call, Roll
from tests.sdk.network import over_the_network
from tests.support.playing import play, seated, started
from tests.support.rig import URL


def bots_at_play(rig):
    [ida] = seated(rig.client, "snyd", 1, settings={"bot_delay_seconds": 0.3})
    ida.add_bot()
    ida.add_bot()
    ida.set_away()
    ida.start(seed="start")
    return ida


@pytest.mark.parametrize("seed", range(8))
def test_each_event_comes_once_and_in_order_whatever_becomes_of_the_pushes(rig, network, seed):
    ida, rng, held_back, done = bots_at_play(rig), random.Random(seed), [], set()

    def mangle(pushes):
        arriving = []
        for push in pushes:
            done.add(
                fate := rng.choice(["arrive", "arrive", "drop", "repeat", "delay", "cut", "junk"])
            )
            if fate == "cut":
                raise ConnectionResetError
            if fate == "delay":
                held_back.append(push)
            late = [held_back.pop()] if held_back and fate == "arrive" else []
            arriving += {
                "arrive": [push, *late],
                "repeat": [push, push],
                "junk": ["?", '{"type": "new"}'],
            }.get(fate, [])
        return arriving

    network.mangle = mangle
    updates = list(over_the_network(ida).watch())
    assert [e for update in updates for e in update.events] == list(
        ida.events(after=ida.game.version)
    )
    assert all(update.events[-1].version == update.game.version for update in updates)
    assert updates[-1].game.status == "finished"
    assert len(done) >= 5
    assert network.connections > 1
    assert not rig.runtime.sockets


def test_a_healthy_socket_needs_only_the_first_poll(rig, network):
    ida = bots_at_play(rig)
    versions = [update.game.version for update in over_the_network(ida).watch()]
    assert versions == list(range(ida.game.version + 1, ida.refresh().version + 1))
    assert (network.connections, network.polls) == (1, 1)


def test_with_no_socket_it_polls(rig, network):
    network.has_socket = False
    ida = bots_at_play(rig)
    watched = [e for update in Client(URL).watch(ida.game.id) for e in update.events]
    assert watched == list(ida.events(after=ida.game.version, public=True))
    assert network.connections == 0


def test_it_outlasts_ten_minutes_offline(rig, network):
    ida = bots_at_play(rig)
    watching, back_at = over_the_network(ida).watch(), rig.now + timedelta(minutes=10)
    first = next(watching)

    def cut(pushes):
        raise ConnectionResetError

    network.online, network.mangle = False, cut
    network.each_second = lambda: setattr(network, "online", rig.now >= back_at)
    events = first.events + [event for update in watching for event in update.events]
    assert events == list(ida.events(after=ida.game.version))


def test_a_lost_push_that_says_your_turn_is_found_out_within_half_a_minute(rig, network):
    ida, bo = started(rig.client)
    began = rig.now

    def ida_moves():
        network.each_second, network.mangle = lambda: None, lambda pushes: []
        play(ida, Roll(), Call(value=54))

    network.each_second = ida_moves
    assert over_the_network(bo).wait_for_turn().turn.seat == bo.seat
    assert timedelta(seconds=29) < rig.now - began < timedelta(seconds=31)


def test_waiting_for_a_turn_ends_with_the_game_or_at_its_timeout(rig, network):
    ida, bo = started(rig.client)
    phone, began = over_the_network(bo), rig.now
    with pytest.raises(WaitTimedOut):
        phone.wait_for_turn(timeout=100)
    assert round((rig.now - began).total_seconds()) == 100
    network.each_second = ida.leave
    assert phone.wait_for_turn().status == "finished"
    assert list(phone.watch()) == []


def test_a_player_who_is_removed_is_told(rig, network):
    ida, bo = seated(rig.client)
    network.each_second = lambda: ida.remove_player(bo.seat)
    with pytest.raises(Unauthorized):
        list(over_the_network(bo).watch())
    assert not rig.runtime.sockets


def test_a_subscription_that_the_gateway_lost_is_made_again(rig, network, monkeypatch):
    ida, say = bots_at_play(rig), rig.say
    monkeypatch.setattr(rig, "say", lambda socket, text: socket == "socket 1" or say(socket, text))
    phone = over_the_network(ida)
    phone.set_away(False)
    network.each_second = lambda: ida.set_away(not ida.refresh().players[0].away)
    watching = phone.watch()
    for _ in range(5):
        next(watching)
    assert network.connections == 2


def test_waiting_outlasts_an_outage_from_its_first_moment_and_keeps_its_timeout(rig, network):
    ida, _ = started(rig.client)
    phone, began = over_the_network(ida), rig.now
    network.online = False
    with pytest.raises(WaitTimedOut):
        phone.wait_for_turn(timeout=0.25)
    assert rig.now - began < timedelta(seconds=0.26)
    network.each_second = lambda: setattr(network, "online", rig.now - began > timedelta(minutes=1))
    assert phone.wait_for_turn().turn.seat == ida.seat


def test_waiting_for_a_turn_that_has_come_is_one_read(rig, network):
    ida, bo = started(rig.client)
    phone = over_the_network(bo)
    play(ida, Roll(), Call(value=54))
    before = len(rig.log_lines)
    assert phone.wait_for_turn().turn.seat == bo.seat
    assert [line["operation"] for line in rig.log_lines[before:]] == ["get_game"]


def problem(code, status):
    fields = {"type": "about:blank", "title": code, "detail": code, "request_id": "1"}
    return json.dumps({"type": "error", "problem": {"code": code, "status": status, **fields}})


@pytest.mark.parametrize(
    "frame",
    [
        '{"message": "Internal server error", "connectionId": "a", "requestId": "b"}',
        "Bad Gateway",
        '{"type": "update"}',
        problem("rate_limited", 429),
        problem("malformed_request", 400),
    ],
)
def test_a_socket_that_is_refused_means_a_poll_now_and_a_new_socket(
    rig, network, monkeypatch, frame
):
    ida, bo = started(rig.client)
    phone, began, say = over_the_network(bo), rig.now, rig.say

    def refuse_the_first(socket, text):
        if socket != "socket 1":
            return say(socket, text)
        rig.runtime.sockets[socket](frame)
        return play(ida, Roll())

    monkeypatch.setattr(rig, "say", refuse_the_first)
    watching = phone.watch()
    assert next(watching).events[0].type == "dice_rolled"
    assert rig.now == began
    network.each_second = lambda: network.connections == 2 and play(ida, Call(value=54))
    assert next(watching).events[0].type == "call_made"
    assert rig.now - began < timedelta(seconds=3)


def test_a_kind_of_message_that_is_newer_than_the_sdk_costs_no_socket(rig, network):
    network.mangle = lambda pushes: [text for push in pushes for text in ('{"type": "new"}', push)]
    assert list(over_the_network(bots_at_play(rig)).watch())[-1].game.status == "finished"
    assert network.connections == 1


@pytest.mark.parametrize("error", [ImportError, ValueError, EOFError])
def test_whatever_stops_the_socket_from_opening_it_polls(rig, network, error):
    def connect(url, timeout):
        raise error

    network.connect = connect
    assert list(over_the_network(bots_at_play(rig)).watch())[-1].game.status == "finished"


def test_a_closed_client_opens_no_socket(rig, network):
    ida = bots_at_play(rig)
    with Client(URL, http_client=network.http) as client:
        watching = client.watch(ida.game.id)
        next(watching)
    assert not rig.runtime.sockets
    assert list(watching)[-1].game.status == "finished"
    assert network.connections == 1


LOGIN_PAGE = httpx.Response(200, html="<h1>Log in to this Wi-Fi</h1>")


@pytest.mark.parametrize(
    "impostor",
    [
        LOGIN_PAGE,
        httpx.Response(302, headers={"Location": "/login"}),
        httpx.Response(403, html="<h1>Blocked</h1>"),
        httpx.Response(503, headers={"Retry-After": "86400"}),
    ],
    ids=str,
)
@pytest.mark.parametrize("updates_before", [0, 1])
def test_it_outlasts_a_login_page_and_looks_again_within_a_minute(
    rig, network, impostor, updates_before
):
    network.has_socket = False
    ida = bots_at_play(rig)
    watching, back_at = over_the_network(ida).watch(), rig.now + timedelta(minutes=5)
    updates = [next(watching) for _ in range(updates_before)]
    network.impostor = impostor
    network.each_second = lambda: rig.now >= back_at and setattr(network, "impostor", None)
    updates.append(next(watching))
    assert timedelta() <= rig.now - back_at < timedelta(seconds=61)
    events = [event for update in [*updates, *watching] for event in update.events]
    assert events == list(ida.events(after=ida.game.version))


def test_a_client_that_never_heard_the_referee_says_that_something_else_answers(network):
    network.impostor, network.each_second = LOGIN_PAGE, lambda: pytest.fail("It waited.")
    with pytest.raises(UnexpectedResponse, match="base URL"):
        next(Client(URL).watch("AAAAAAAA", after=0))


@pytest.mark.parametrize("first_call", [Client.info, Client.rulesets])
def test_any_answer_from_the_referee_makes_a_login_page_an_outage(rig, network, first_call):
    ida, client = bots_at_play(rig), Client(URL)
    first_call(client)
    network.impostor, network.each_second = LOGIN_PAGE, lambda: setattr(network, "impostor", None)
    assert next(client.watch(ida.game.id, after=0)).events[0].type == "game_created"


@pytest.mark.parametrize("has_socket", [True, False])
def test_waiting_for_a_turn_outlasts_a_quick_games_lobby(rig, network, has_socket):
    network.has_socket = has_socket
    ida = Client(URL).create_profile(name="Ida").quick_game("snyd")
    assert ida.game.status == "lobby"
    game = ida.wait_for_turn(timeout=60)
    assert (game.turn.seat, [player.bot for player in game.players]) == (0, [None, "normal"])


def test_a_watch_that_wants_no_reactions_asks_for_none(rig, network, monkeypatch):
    said, say = [], rig.say
    monkeypatch.setattr(rig, "say", lambda socket, text: (said.append(text), say(socket, text)))
    list(over_the_network(bots_at_play(rig)).watch())
    assert json.loads(said[0])["reactions"] is False


def test_what_on_reaction_raises_is_not_taken_for_an_outage(rig, network):
    ida, bo = started(rig.client)
    steps = iter([lambda: bo.react("hurry"), bo.leave])
    network.each_second = lambda: next(steps, lambda: None)() if network.connections else None

    def answer_twice(said):
        ida.react("laugh")
        ida.react("laugh")

    with pytest.raises(RateLimited):
        list(over_the_network(ida).watch(on_reaction=answer_twice))
