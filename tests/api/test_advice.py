import random
from dataclasses import replace

import pytest

from meyer_sdk import AdvisedMove, InvalidRequest
from meyer_sdk.meyer import Call, Lift, Roll
from meyer_server.games import RULESETS
from meyer_server.games.ruleset import Strategy
from meyer_server.table.timers import EFFORT_PER_VERSION
from tests.support.playing import finished, kinds, play, seated, started, with_bots


def advice(rig, seat, query=""):
    return rig.send(seat, "GET", f"/advice{query}").json()


def against_an_expert(rig, ruleset="meyer"):
    ida = with_bots(rig.client, ruleset, level="expert")
    ida.start(first_seat=0, seed="start")
    return ida


@pytest.mark.parametrize("ruleset", RULESETS)
def test_advice_is_legal_moves_with_shares_likeliest_first_and_is_empty_off_turn(rig, ruleset):
    ida = against_an_expert(rig, ruleset)
    while ida.game.turn.seat == 0:
        given = advice(rig, ida)
        legal = [move.model_dump() for move in ida.game.legal_moves]
        shares = [entry["share"] for entry in given["advice"]]
        assert all(entry["move"] in legal for entry in given["advice"])
        assert (sum(shares), shares) == (pytest.approx(1), sorted(shares, reverse=True))
        assert given == advice(rig, ida) | {"version": ida.game.version}
        ida.play(ida.game.legal_moves[legal.index(given["advice"][0]["move"])])
    assert advice(rig, ida) == {"version": ida.game.version, "exact": False, "advice": []}


def test_against_a_person_there_is_advice_only_if_agreed_or_afterwards(rig):
    agreed, _ = started(rig.client, settings={"advice": True})
    assert advice(rig, agreed)["advice"] == [{"move": {"type": "roll"}, "share": 1}]

    ida, bo = started(rig.client, options={"lives": 1})
    play(ida, Roll(), Call(value=32))
    assert advice(rig, ida, "?version=3")["code"] == advice(rig, bo)["code"] == "forbidden"
    play(bo, Lift())
    assert advice(rig, ida, "?version=3")["advice"] == [{"move": {"type": "roll"}, "share": 1}]
    assert advice(rig, bo, "?version=1")["advice"] == advice(rig, bo)["advice"] == []
    for query in ("?version=7", "?version=0"):
        assert advice(rig, bo, query)["code"] == "invalid_request"


def test_the_sdk_asks_about_now_or_about_an_earlier_version(rig):
    ida = against_an_expert(rig)
    opening = ida.game.version
    ida.play(Roll())
    assert {entry.move.type for entry in ida.advice().advice} == {"call"}
    assert ida.advice(version=opening).advice == [AdvisedMove(move=Roll(), share=1)]


def test_a_person_who_has_left_has_still_sat_there(rig):
    ida, bo = seated(rig.client)
    bo.leave()
    assert advice(rig, ida)["code"] == "forbidden"


def assert_advice_stays_off(host):
    host.refresh()
    with pytest.raises(InvalidRequest) as refused:
        host.change_table(settings={"advice": True})
    assert [error.pointer for error in refused.value.errors] == ["/settings/advice"]
    assert not host.refresh().settings.advice


def test_advice_can_be_turned_on_among_bots_and_kept_but_not_put_back_once_a_person_sits(client):
    ida = with_bots(client)
    assert ida.change_table(settings={"advice": True}).game.settings.advice
    client.join_game(ida.game.id, name="Bo")
    ida.refresh()
    ida.change_table(settings={"advice": True, "locked": True})
    ida.change_table(settings={"advice": False})
    assert_advice_stays_off(ida)


@pytest.mark.parametrize("leaver", [0, 1])
def test_advice_stays_off_after_the_other_person_has_left(client, leaver):
    seats = seated(client)
    seats.pop(leaver).leave()
    assert_advice_stays_off(seats[0])


def test_advice_stays_off_in_a_rematch_that_the_others_have_yet_to_join(client):
    assert_advice_stays_off(finished(client)[0].rematch())


def test_advice_can_be_turned_on_in_a_rematch_against_bots(server, client):
    ida = with_bots(client, options={"lives": 1})
    ida.set_away()
    ida.start()
    server.advance(3600)
    assert ida.rematch().change_table(settings={"advice": True}).game.settings.advice


def test_the_bot_plays_what_is_advised_as_often_as_it_is_advised(rig):
    ida, _ = started(rig.client, settings={"advice": True}, script={"dice": [4, 1]})
    game, rng = ida.play(Roll()).game, random.Random(1)
    table = rig.ledger.newest(game.id)
    calls = [table.rules.choose("expert", game, table.play, rng)[0].value for _ in range(2000)]
    shares = {entry["move"]["value"]: entry["share"] for entry in advice(rig, ida)["advice"]}
    assert set(calls) <= set(shares)
    assert {value: calls.count(value) / 2000 for value in shares} == pytest.approx(shares, abs=0.04)


def test_one_version_holds_only_so_much_thinking_and_the_rest_follows_by_itself(rig, monkeypatch):
    def hard_work(game, recalled):
        return Strategy([(game.legal_moves[0], 1.0)], effort=EFFORT_PER_VERSION // 3 + 1)

    monkeypatch.setitem(RULESETS, "snyd", replace(RULESETS["snyd"], expert=hard_work))
    ida = with_bots(rig.client, "snyd", 7, "expert", settings={"bot_delay_seconds": 0})
    assert kinds(ida.start(first_seat=1)).count("bid_made") == 3
    assert ida.wait_for_turn(timeout=5).turn.seat == 0
