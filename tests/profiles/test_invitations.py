"""Friends invite each other to a lobby, and the host's invitation opens a locked one."""

import pytest

from tests.support.people import befriend

LOCKED = (403, "table_locked")


@pytest.fixture
def lobby(ida, bo):
    befriend(ida, bo)
    return ida.create(settings={"locked": True})


def invite(world, seat, friend):
    answer = world.rig.send(seat, "POST", "/invitations", {"profile_id": friend.id})
    return answer.json()["code"] if answer.content else None


def invitations(profile):
    listed = profile.ask("GET", "/me/invitations")["invitations"]
    return [(one["game_id"], one["by"]["name"]) for one in listed]


def join(profile, lobby):
    return profile.refused("POST", f"/games/{lobby.game.id}/players", {})


def test_an_invitation_is_listed_until_it_is_taken(either_world):
    ida, bo = map(either_world.profile, ["Ida", "Bo"])
    befriend(ida, bo)
    first, second = ida.create(settings={"locked": True}), ida.create("snyd")
    assert join(bo, first) == LOCKED
    assert [invite(either_world, seat, bo) for seat in (first, second, first)] == [None] * 3
    assert bo.ask("GET", "/me/invitations")["invitations"][0] == {
        "game_id": second.game.id,
        "ruleset": "snyd",
        "by": {"profile_id": ida.id, "name": "Ida"},
        "created_at": "2026-01-01T12:00:00Z",
    }
    bo.join(first).leave()
    assert invitations(bo) == [(second.game.id, "Ida")]
    assert join(bo, first) == LOCKED
    invite(either_world, first, bo)
    bo.join(first)


def test_only_a_profiles_friend_can_be_invited_and_only_to_an_ordinary_lobby(world, ida, bo, lobby):
    asker = world.profile("Eva")
    asker.ask("PUT", f"/me/friends/{ida.id}")
    assert invite(world, lobby, asker) == invite(world, lobby, ida) == "forbidden"
    assert invite(world, world.client.create_game("meyer", name="Guest"), bo) == "forbidden"
    assert invite(world, ida.quick(), bo) == "forbidden"
    lobby.add_bot()
    lobby.start()
    assert invite(world, lobby, bo) == "wrong_status"


def unfriend_and_make_up(world, ida, bo, lobby):
    ida.ask("PUT", f"/me/blocks/{bo.id}")
    ida.ask("DELETE", f"/me/blocks/{bo.id}")
    befriend(ida, bo)


ENDS = {
    "it is declined": lambda w, ida, bo, lobby: bo.ask(
        "DELETE", f"/me/invitations/{lobby.game.id}"
    ),
    "the host blocks": lambda w, ida, bo, lobby: ida.ask("PUT", f"/me/blocks/{bo.id}"),
    "the friend blocks": lambda w, ida, bo, lobby: bo.ask("PUT", f"/me/blocks/{ida.id}"),
    "they part": lambda w, ida, bo, lobby: bo.ask("DELETE", f"/me/friends/{ida.id}"),
    "a block has come and gone": unfriend_and_make_up,
    "the host is erased": lambda w, ida, bo, lobby: ida.ask("DELETE", "/me"),
}


@pytest.mark.parametrize("end", ENDS)
def test_it_is_not_listed_and_opens_nothing_once(world, ida, bo, lobby, end):
    invite(world, lobby, bo)
    world.rig.stop_following()  # So the erased host still sits there.
    ENDS[end](world, ida, bo, lobby)
    assert (invitations(bo), join(bo, lobby)) == ([], LOCKED)


def test_it_is_not_listed_once_the_lobby_is_over(world, ida, bo, lobby):
    others = [ida.create(), ida.create()]
    for seat in (lobby, *others):
        invite(world, seat, bo)
    lobby.add_bot()
    lobby.start()
    others[0].leave()
    world.backend.ask("DELETE", f"/app/games/{others[1].game.id}")
    assert invitations(bo) == []


def test_only_the_hosts_opens_the_lock_and_never_past_a_removal(world, ida, bo, lobby):
    eva = world.profile("Eva")
    befriend(bo, eva)
    befriend(ida, eva)
    invite(world, lobby, bo)
    invite(world, bo.join(lobby), eva)
    assert (invitations(eva), join(eva, lobby)) == ([(lobby.game.id, "Bo")], LOCKED)
    invite(world, lobby, eva)
    assert invitations(eva) == [(lobby.game.id, "Ida")]
    world.rig.send(lobby, "DELETE", f"/players/{eva.join(lobby).seat}")
    invite(world, lobby, eva)
    assert (invitations(eva), join(eva, lobby)) == ([], (403, "forbidden"))


@pytest.mark.parametrize("followed", ["never", "before", "after", "before and after"])
@pytest.mark.parametrize("eraser", ["the friend", "the host"])
def test_erasing_the_seat_does_not_bring_it_back(world, ida, bo, lobby, eraser, followed):
    invite(world, lobby, bo)
    if "before" not in followed:
        world.rig.stop_following()
    seat = bo.join(lobby)
    by = seat if eraser == "the friend" else lobby
    world.rig.send(by, "DELETE", f"/players/{seat.seat}")
    world.rig.stop_following()
    assert world.rig.send(by, "DELETE", f"/players/{seat.seat}?erase=true").is_success
    if "after" in followed:
        world.rig.catch_up()
    refusal = LOCKED if eraser == "the friend" else (403, "forbidden")
    assert (invitations(bo), join(bo, lobby)) == ([], refusal)


def test_a_new_invitation_is_not_listed_for_one_who_was_removed_and_erased(world, ida, bo, lobby):
    invite(world, lobby, bo)
    world.rig.send(lobby, "DELETE", f"/players/{bo.join(lobby).seat}?erase=true")
    invite(world, lobby, bo)
    assert (invitations(bo), join(bo, lobby)) == ([], (403, "forbidden"))


def test_it_outlasts_the_erasure_of_anothers_seat(world, ida, bo, lobby):
    eva = world.profile("Eva")
    befriend(ida, eva)
    for friend in (bo, eva):
        invite(world, lobby, friend)
    eva.join(lobby).leave(erase=True)
    assert invitations(bo) == [(lobby.game.id, "Ida")]


def test_one_friends_many_invitations_do_not_push_anothers_out(world, ida, bo, lobby, monkeypatch):
    monkeypatch.setattr("meyer_server.friends.invitations.MAX_INVITATIONS", 3)
    eva = world.profile("Eva")
    befriend(eva, bo)
    invite(world, lobby, bo)
    evas = [eva.create() for _ in range(3)]
    for seat in evas:
        invite(world, seat, bo)
    assert [game_id for game_id, _ in invitations(bo)] == [
        seat.game.id for seat in (evas[2], evas[1], lobby)
    ]
