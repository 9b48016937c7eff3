"""Who is told what, and when. A socket that listens stands for any device here."""

import json

import pytest

from meyer_sdk.meyer import Call, Lift, Roll
from meyer_server.local.gateway import stream_event
from meyer_server.testing import InProcessServer
from tests.support.people import befriend
from tests.support.playing import play

DAY = 24 * 3600


class Ear:
    def __init__(self, profile, socket_id=None, **more):
        self._messages = profile.world.rig.open_socket(
            socket_id or profile.id, action="listen", token=profile.token, **more
        )
        self.answer = self._messages.pop()

    def take(self):
        heard, self._messages[:] = [m["notification"] for m in self._messages], []
        return heard

    def types(self):
        return [notification["type"] for notification in self.take()]


def start(ida, bo, first_seat=1, **table):
    host = ida.create(**table)
    guest = bo.join(host)
    host.start(first_seat=first_seat)
    return host, guest


@pytest.mark.parametrize(("turn_seconds", "patience"), [(None, 10), (DAY, 10), (15, 5)])
def test_a_turn_that_has_stood_is_told_once(either_world, turn_seconds, patience):
    ida, bo = map(either_world.profile, ["Ida", "Bo"])
    idas, bos = Ear(ida), Ear(bo, language="da-DK")
    host, _ = start(ida, bo, settings={"turn_seconds": turn_seconds})
    either_world.rig.wait(patience - 0.1)
    assert (bos.answer, bos.take()) == ({"type": "listening"}, [])
    either_world.rig.wait(0.1)
    assert bos.take() == [
        {
            "type": "your_turn",
            "title": "Meyer",
            "text": "Det er din tur mod Ida.",
            "game_id": host.game.id,
            "profile_id": None,
        }
    ]
    either_world.rig.wait(9)
    assert bos.take() == idas.take() == []


def test_someone_who_is_playing_hears_nothing(world, ida, bo):
    idas, bos = Ear(ida), Ear(bo)
    host, guest = start(ida, bo)
    for seat, move in [(guest, Roll()), (guest, Call(value=32)), (host, Lift())]:
        world.rig.wait(9)
        play(seat, move)
    world.rig.wait(60)
    assert idas.take() == bos.take() == []


def test_a_turn_is_not_told_when_the_stream_brings_it_again_after_the_move(world, ida, bo):
    bos, (host, guest) = Ear(bo), start(ida, bo)
    play(guest, Roll(), Call(value=32))
    world.rig.wait(20)
    world.rig.followers.fanout(stream_event(next(world.rig.ledger.log.after(host.game.id, 2, 1))))
    world.rig.wait(20)
    assert bos.take() == []


def test_a_blocked_players_name_does_not_reach_the_locked_screen(world, ida, bo):
    bos, _ = Ear(bo), start(ida, bo)
    bo.ask("PUT", f"/me/blocks/{ida.id}")
    world.rig.wait(10)
    assert [one["text"] for one in bos.take()] == ["It is your turn."]


def test_the_end_is_told_to_those_who_have_not_moved_for_a_minute(world, ida, bo):
    host, guest = start(ida, bo)
    play(guest, Roll(), Call(value=32))
    world.rig.wait(60)
    idas, bos = Ear(ida), Ear(bo)
    play(host, Lift())
    assert [(one["type"], one["text"]) for one in bos.take()] == [
        ("game_finished", "The game is over, and you won.")
    ]
    assert idas.take() == []


def test_one_who_leaves_is_not_told_of_the_end_but_one_who_ran_out_of_time_is(world, ida, bo):
    idas, bos = Ear(ida), Ear(bo)
    start(ida, bo)[1].leave()
    assert (idas.types(), bos.types()) == (["game_finished"], [])
    start(ida, bo, settings={"turn_seconds": 30, "forfeit_after": 1})
    world.rig.wait(10)
    world.rig.wait(20)
    assert [one["text"] for one in bos.take()][1:] == ["The game is over, and you lost."]


def test_a_bot_taking_over_is_told_unless_the_player_asked_for_it(world, ida, bo):
    host, guest = start(ida, bo, options={"lives": 6})
    bos, away = Ear(bo), ("PATCH", "/players/1", {"away": True})
    world.rig.send(guest, *away)
    world.rig.send(guest, "PATCH", "/players/1", {"away": False})
    world.rig.wait(DAY)
    assert bos.types() == []
    bos = Ear(bo)
    assert world.rig.send(host, *away).is_success
    assert bos.types() == ["away"]


def test_a_request_and_an_invitation_are_told_at_once(world, ida, bo):
    idas, bos = Ear(ida), Ear(bo)
    befriend(ida, bo)
    lobby = ida.create("snyd")
    world.rig.send(lobby, "POST", "/invitations", {"profile_id": bo.id})
    assert [tuple(one.values()) for one in bos.take()] == [
        ("friend_request", "Friend request", "Ida would like to be your friend.", None, ida.id),
        ("invitation", "Invitation", "Ida invites you to play Snyd.", lobby.game.id, ida.id),
    ]
    assert idas.take() == []


def test_the_request_of_one_who_has_since_been_banned_is_not_told(world, ida, bo):
    idas = Ear(ida)
    world.rig.stop_following()
    bo.ask("PUT", f"/me/friends/{ida.id}")
    world.backend.ask("PATCH", f"/app/profiles/{bo.id}", {"banned": True})
    world.rig.catch_up()
    assert idas.take() == []


def test_one_request_a_day_from_each_asker_and_five_in_all(world, ida):
    askers = [world.profile(f"Asker {number}") for number in range(7)]
    ida.ask("PUT", f"/me/blocks/{askers[1].id}")

    def told_of():
        ear = Ear(ida)
        for asker in [askers[0], *askers]:
            asker.ask("DELETE", f"/me/friends/{ida.id}")
            asker.ask("PUT", f"/me/friends/{ida.id}")
        return [one["profile_id"] for one in ear.take()]

    first = told_of()
    assert first == [askers[number].id for number in (0, 2, 3, 4, 5)]
    world.rig.wait(DAY - 1)
    assert told_of() == []
    world.rig.wait(1)
    assert told_of() == first


def test_one_invitation_for_each_game_and_ten_a_day_from_each_friend(world, ida, bo):
    befriend(ida, bo)
    bos, lobbies = Ear(bo), [ida.create() for _ in range(11)]
    for lobby in [lobbies[0], *lobbies]:
        world.rig.send(lobby, "POST", "/invitations", {"profile_id": bo.id})
        bo.ask("DELETE", f"/me/invitations/{lobby.game.id}")
    assert [one["game_id"] for one in bos.take()] == [lobby.game.id for lobby in lobbies[:10]]


def test_a_request_that_died_before_it_was_told_is_told_by_its_repeat(world, ida, bo, monkeypatch):
    bos = Ear(bo)
    with monkeypatch.context() as patch:
        patch.setattr(world.rig.runtime.notification_queue, "put", lambda *_: 1 / 0)
        assert ida.refused("PUT", f"/me/friends/{bo.id}")[0] == 500
    ida.ask("PUT", f"/me/friends/{bo.id}")
    assert bos.types() == ["friend_request"]


def test_a_socket_listens_and_follows_a_game_and_its_listening_ends_with_the_session(world, ida):
    phone, tablet = (world.user("7", "Bo") for _ in range(2))
    host, guest = start(ida, phone)
    heard = world.rig.open_socket("phone", game_id=host.game.id, token=guest.token)
    world.rig.say("phone", json.dumps({"action": "listen", "token": phone.token}))
    ida.ask("PUT", f"/me/friends/{phone.id}")
    play(guest, Roll())
    assert [one["type"] for one in heard] == ["update", "listening", "notification", "update"]
    tablet.ask("DELETE", "/me/sessions")
    del heard[:]
    world.profile("Eva").ask("PUT", f"/me/friends/{phone.id}")
    assert heard == []
    assert Ear(phone).answer["problem"]["code"] == "unauthorized"


def test_a_socket_that_listens_for_another_profile_hears_nothing_more_of_the_first(world, ida, bo):
    Ear(ida, "shared")
    shared = Ear(bo, "shared")
    world.profile("Eva").ask("PUT", f"/me/friends/{ida.id}")
    assert shared.take() == []


def test_a_socket_that_is_gone_is_forgotten_and_then_a_turn_costs_one_read(world, ida, bo):
    Ear(bo)
    del world.rig.runtime.sockets[bo.id]
    ida.ask("PUT", f"/me/friends/{bo.id}")
    host, _ = start(ida, bo, first_seat=0)
    play(host, Roll())
    world.stores.calls.clear()
    host.play(Call(value=32))
    assert world.stores.calls.count("get") == 1
    assert len(world.rig.runtime.notification_queue) == 0


def test_a_socket_that_the_gateway_has_long_closed_has_no_turn_queued(world, ida, bo):
    Ear(bo)
    world.rig.wait(DAY)
    start(ida, bo)
    assert len(world.rig.runtime.notification_queue) == 0


def test_an_apps_own_tests_collect_every_profiles_notifications():
    with InProcessServer(frozen=True) as server:
        ida, bo = (server.client().create_profile(name=name) for name in ("Ida", "Bo"))
        host = ida.create_game("snyd")
        bo.join_game(host.game.id)
        host.start(first_seat=1)
        server.advance(10)
        assert [(one.to, one.type) for one in server.notifications] == [
            (bo.profile.id, "your_turn")
        ]
