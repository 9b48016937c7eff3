"""A profile's seat handles get their new tokens by themselves after a sign-out."""

import httpx
import pytest

from meyer_sdk import Client, Unauthorized
from meyer_sdk.meyer import Call, Lift, Roll
from tests.sdk.clients import client_of
from tests.support.playing import finish, kinds, play
from tests.support.rig import URL


@pytest.fixture
def ida(network):
    return Client(URL).create_profile(name="Ida")


@pytest.fixture
def table(rig, ida):
    seat = ida.create_game("meyer", options={"lives": 1})
    return seat, rig.client.join_game(seat.game.id, name="Bo")


def sign_out_others(profile):
    """Returns the handle of the device that was signed out."""
    lost = Client(URL).sign_in(profile.link_code().code)
    profile.sign_out_others()
    return lost


def listed(profile, **which):
    return next(profile.games(**which)).handle


def lists_read(rig):
    return sum(line.get("operation") == "list_my_games" for line in rig.log_lines)


def test_a_profile_comes_back_to_a_stored_seat_whose_token_has_been_replaced(table, ida):
    seat, _ = table
    sign_out_others(ida)
    back = ida.resume(seat.game.id, seat.token)
    assert (back.game.you, back.token) == (0, listed(ida).token)


def rematch_of(rig, ida):
    seat = ida.create_game("meyer", options={"lives": 1})
    finish(seat, rig.client.join_game(seat.game.id, name="Bo"))
    return seat.rematch()


@pytest.mark.parametrize(
    "take_seat",
    [
        lambda rig, ida: ida.create_game("snyd"),
        lambda rig, ida: ida.join_game(rig.client.create_game("snyd", name="Bo").game.id),
        lambda rig, ida: ida.quick_game("snyd"),
        lambda rig, ida: ida.create_game("snyd") and listed(ida),
        rematch_of,
    ],
    ids=["create", "join", "quick", "games", "rematch"],
)
def test_a_handle_renews_its_token_once(rig, ida, take_seat):
    seat = take_seat(rig, ida)
    old, before = seat.token, lists_read(rig)
    sign_out_others(ida)
    assert seat.refresh().you == seat.refresh().you == seat.seat
    assert lists_read(rig) == before + 1
    assert old != seat.token == listed(ida).token


def test_a_move_that_landed_before_the_sign_out_is_still_a_repeat(rig, network, ida, table):
    seat, _ = table
    version = seat.start(first_seat=0).game.version

    def lose_the_answer(request):
        network.after_answer = lambda request: None
        sign_out_others(ida)
        raise httpx.ReadError("lost")

    network.after_answer = lose_the_answer
    assert seat.play(Roll()).game.version == version + 1
    assert [event.type for event in seat.events(after=version)] == ["dice_rolled", "token_replaced"]


def test_a_watch_subscribes_again_with_the_new_token(rig, network, ida, table):
    seat, bo = table
    seat.start(first_seat=bo.seat)
    network.at(1, lambda: sign_out_others(ida))
    network.at(5, lambda: play(bo, Roll()))
    watching = seat.watch()
    assert kinds(next(watching)) == ["token_replaced"]
    update = next(watching)
    assert (kinds(update), update.events[0].at) == (["dice_rolled"], rig.now)
    assert (network.connections, len(rig.runtime.sockets)) == (2, 1)


def test_a_finished_game_still_gives_a_rematch(ida, table):
    finish(*table)
    sign_out_others(ida)
    assert table[0].rematch().game.series.number == 2


def test_a_game_with_a_replaced_token_is_verified(ida, table):
    seat, bo = table
    sign_out_others(ida)
    seat.start(first_seat=0)
    seat.play(Roll())
    sign_out_others(ida)
    seat.play(Call(value=32))
    play(bo, Lift())
    assert [event.type for event in seat.events()].count("token_replaced") == 2
    seat.verify()
    bo.verify()


def test_the_device_that_was_signed_out_is_refused(ida, table):
    lost = listed(Client(URL).sign_in(ida.link_code().code))
    ida.sign_out_others()
    for call in (lost.refresh, lost.start, lost.wait_for_turn, lambda: next(lost.watch())):
        with pytest.raises(Unauthorized):
            call()


def test_a_handle_never_takes_over_another_seat_of_its_profile(rig, ida):
    game_id = rig.client.create_game("snyd", name="Bo").game.id
    first = ida.join_game(game_id)
    first.leave()
    assert ida.join_game(game_id).seat != first.seat
    with pytest.raises(Unauthorized):
        first.refresh()


@pytest.mark.parametrize(("is_listed", "requests"), [(True, 3), (False, 11)])
def test_renewing_has_a_bound(rig, is_listed, requests):
    sent, is_broken = [], False

    def answer(request):
        if not is_broken:
            return rig.http.send(request)
        sent.append(request)
        if request.url.path != "/v1/me/games":
            request.headers["Authorization"] = "Bearer wrong"
            return rig.http.send(request)
        entry = {"token": f"new {len(sent)}", "seat": 0, "game": seat.game.model_dump(mode="json")}
        games = [entry | {"rating_change": None}] * is_listed
        return httpx.Response(200, json={"games": games, "next_cursor": str(len(sent))})

    seat, is_broken = client_of(answer).create_profile(name="Ida").create_game("snyd"), True
    with pytest.raises(Unauthorized):
        seat.refresh()
    assert len(sent) == requests
