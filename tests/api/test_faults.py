"""The store fails, while clients do what they are told: send the same request again."""

import time

import pytest

from meyer_sdk import Client
from meyer_sdk.meyer import Call, Lift, Roll
from tests.support.playing import started
from tests.support.rig import URL, Rig
from tests.support.stores import Watched

WHOLE_GAME = [
    *["game_created", "player_joined", "player_joined", "player_joined", "player_left"],
    *["away_changed", "away_changed", "game_started", "round_started", "turn_started"],
    *["dice_rolled", "call_made", "turn_started", "cup_lifted", "life_lost", "players_out"],
    *["game_finished", "rematch_created"],
]


def play_a_whole_game(rig):
    client = Client(URL, http_client=rig.http)
    ida = client.create_game("meyer", name="Ida", options={"lives": 1})
    bo = client.join_game(ida.game.id, name="Bo")
    ida.add_bot()
    ida.remove_player(2)
    bo.set_away()
    bo.set_away(False)
    ida.start(first_seat=0)
    ida.play(Roll())
    ida.play(Call(value=54))
    bo.refresh()
    bo.play(Lift())
    ida.rematch()
    assert [player.name for player in bo.rematch().game.players] == ["Ida", "Bo"]
    assert [event.type for event in ida.events()] == WHOLE_GAME


@pytest.mark.parametrize("moment", ["before", "afterwards"])
@pytest.mark.slow
def test_no_move_is_lost_or_doubled_whichever_store_call_fails(monkeypatch, moment):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    healthy = Watched()
    play_a_whole_game(Rig(healthy))
    assert healthy.calls.count("append") == 13

    for failing in range(1, len(healthy.calls) + 1):
        stores = Watched()
        stores.fail(number=failing, moment=moment)
        rig = Rig(stores)
        play_a_whole_game(rig)
        [fault] = (line for line in rig.log_lines if line.get("cause") == "planted")
        assert fault.get("status") == (503 if fault["message"] == "request" else None)


def test_an_outage_is_a_503_that_says_when_to_try_again(watched_rig):
    ida, _ = started(watched_rig.client)
    watched_rig.stores.fail()
    response = watched_rig.send(ida, "GET")
    assert (response.status_code, response.json()["code"]) == (503, "unavailable")
    assert int(response.headers["Retry-After"]) >= 1


def test_an_unexpected_failure_is_a_500_with_a_request_id_and_no_internals(watched_rig):
    def slip(call):
        raise KeyError("the dice are 21")

    rig = watched_rig
    ida, _ = started(rig.client)
    rig.stores.before = slip
    response = rig.send(ida, "GET")
    problem, line = response.json(), rig.log_lines[-1]
    assert (problem["status"], problem["code"]) == (500, "internal_error")
    assert (line["level"], line["error"], line["request_id"]) == (
        "ERROR",
        "KeyError",
        problem["request_id"],
    )
    assert "KeyError" not in response.text
    assert "the dice" not in response.text + rig.output.getvalue()
