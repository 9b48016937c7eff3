import random
import uuid
from dataclasses import replace

import pytest

from meyer_sdk import Unauthorized
from meyer_sdk.brede_mette import Add, Lead
from meyer_sdk.meyer import Call, Roll
from meyer_server.codec.items import encode
from meyer_server.games import RULESETS
from meyer_server.referee.identity import token_for
from meyer_server.seating import seats as seating
from meyer_server.table.commit import Commit
from tests.support.playing import play, play_out, seated, started
from tests.support.rig import bearer

NEW_GAME = {"ruleset": "meyer", "name": "Ida"}


def keyed(key=None):
    return {"Idempotency-Key": key or str(uuid.uuid4())}


def assert_replay(again, first):
    assert (again.status_code, again.json()) == (first.status_code, first.json())
    assert again.headers["Idempotent-Replayed"] == "true"
    assert "Idempotent-Replayed" not in first.headers


def test_a_move_sent_again_after_the_game_has_gone_on_gets_its_first_answer(rig):
    seats = started(rig.client)
    first = rig.move(seats[0], 3, type="roll")
    last_version = play_out(seats, random.Random(1)).version
    assert_replay(rig.move(seats[0], 3, type="roll"), first)
    assert seats[0].refresh().version == last_version


@pytest.mark.parametrize("late", [0, 1, 14, 15, 16, 17, 31, 32, 33])
@pytest.mark.parametrize("goes_on", [False, True])
def test_an_add_that_landed_late_is_known_when_it_is_repeated(rig, late, goes_on):
    deck = ["7C", "2C", "3C", "4C", "5C", "6C", "7D", "8C", "9C"]
    ida, _, eva = started(rig.client, "brede_mette", 3, script={"deck": deck})
    seen = play(ida, Lead(cards=["7C"])).game.version
    for count in range(late):
        ida.set_away(count % 2 == 0)
    first = rig.move(eva, seen, type="add", cards=["7D"])
    assert first.json()["game"]["version"] == seen + late + 1
    if goes_on:
        eva.set_away()
    assert_replay(rig.move(eva, seen, type="add", cards=["7D"]), first)


def pad(rig, game_id, to_version):
    """As if that many versions had been about nothing but presence."""
    table = rig.ledger.newest(game_id)
    for version in range(table.version + 1, to_version + 1):
        rig.ledger.log.append(encode(Commit(replace(table, version=version))))


def test_a_late_add_and_its_repeat_read_a_few_items_whatever_the_gap(watched_rig):
    rig = watched_rig
    deck = ["7C", "2C", "3C", "4C", "5C", "6C", "7D", "7H", "9C"]
    ida, bo, eva = started(rig.client, "brede_mette", 3, script={"deck": deck})
    seen = play(ida, Lead(cards=["7C"])).game.version
    pad(rig, ida.game.id, 3_000)
    play(eva, Add(cards=["7H"]))
    pad(rig, ida.game.id, 6_000)

    def add(seat, card):
        rig.stores.calls.clear()
        answer = rig.move(seat, seen, type="add", cards=[card])
        assert len(rig.stores.log_calls) <= 17  # One of them reads two items, and the rest one.
        return answer

    first = add(eva, "7D")
    assert first.json()["game"]["version"] == 6_001
    pad(rig, ida.game.id, 9_990)
    assert_replay(add(eva, "7D"), first)
    assert add(bo, "7S").json()["code"] == "version_conflict"


def test_any_other_move_from_an_old_version_is_a_conflict_that_shows_the_present(rig):
    ida, bo = started(rig.client)
    play(ida, Roll(), Call(value=54))
    for seat, move in [(ida, "lift"), (bo, "roll"), (bo, "lift")]:
        problem = rig.move(seat, 3, type=move).json()
        assert problem["code"] == "version_conflict"
        assert problem["game"] == rig.send(seat, "GET").json()


def test_creating_joining_and_adding_a_bot_are_repeated_by_their_key(rig):
    ida, _ = seated(rig.client)
    token = bearer(ida.token)
    requests = [
        ("/v1/games", NEW_GAME, keyed()),
        (f"/v1/games/{ida.game.id}/players", {"name": "Eva"}, keyed()),
        (f"/v1/games/{ida.game.id}/bots", {}, keyed()),
    ]
    firsts = [rig.http.post(path, json=body, headers=key | token) for path, body, key in requests]
    ida.start(first_seat=0)
    for (path, body, key), first in zip(requests, firsts, strict=True):
        upper_case = keyed(key["Idempotency-Key"].upper())
        assert_replay(rig.http.post(path, json=body, headers=upper_case | token), first)
        changed = rig.http.post(path, json=body | {"name": "Kaj"}, headers=key | token)
        assert (changed.status_code, changed.json()["code"]) == (422, "idempotency_key_reused")
    assert len(ida.refresh().players) == 4


@pytest.mark.parametrize(
    "key", ["1", "secret", str(uuid.UUID(int=7, version=1)), str(uuid.UUID(int=0)), "x" * 5000]
)
def test_a_key_that_could_be_guessed_is_refused(rig, key):
    problem = rig.http.post("/v1/games", json=NEW_GAME, headers=keyed(key)).json()
    assert (problem["code"], problem["errors"][0]["pointer"]) == (
        "invalid_request",
        "/Idempotency-Key",
    )


def test_other_routes_ignore_the_key(rig):
    ida, _ = seated(rig.client)
    assert rig.send(ida, "POST", "/start", headers=keyed("nonsense")).status_code == 200


def test_the_key_that_added_a_bot_does_not_open_its_seat(rig):
    [ida], key = seated(rig.client, players=1), str(uuid.uuid4())
    rig.send(ida, "POST", "/bots", headers=keyed(key))
    with pytest.raises(Unauthorized):
        rig.client.resume(ida.game.id, token_for(key, ida.game.id))


def test_two_keys_whose_ids_collide_get_a_game_each(rig, monkeypatch):
    monkeypatch.setattr(seating, "game_id_for", lambda key, attempt: f"AAAAAAA{attempt}")
    keys = [keyed(), keyed()]
    firsts = [rig.http.post("/v1/games", json=NEW_GAME, headers=key) for key in keys]
    assert [first.json()["game"]["id"] for first in firsts] == ["AAAAAAA0", "AAAAAAA1"]
    assert_replay(rig.http.post("/v1/games", json=NEW_GAME, headers=keys[1]), firsts[1])


def test_starting_being_away_and_leaving_succeed_again_and_change_nothing(rig):
    ida, bo, eva = seated(rig.client, players=3)
    for repeatable in (lambda: ida.start(first_seat=0), bo.set_away, eva.leave):
        repeatable()
        version = ida.refresh().version
        repeatable()
        assert ida.refresh().version == version


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_move_is_one_read_and_one_write_however_long_the_game(watched_rig, ruleset):
    seats, rng = started(watched_rig.client, ruleset, 6), random.Random(1)
    while turn := seats[0].refresh().turn:
        mover = seats[turn.seat]
        move = rng.choice(mover.refresh().legal_moves)
        watched_rig.stores.calls.clear()
        mover.play(move)
        assert watched_rig.stores.log_calls == ["newest", "append"]


def test_coming_back_at_version_2000_is_the_same_small_answer_as_at_version_10(watched_rig):
    rig = watched_rig
    ida, _ = seats = started(rig.client)
    rig.stop_following()
    table, sizes = rig.ledger.newest(ida.game.id), {}
    for move in [Roll(), Call(value=32)] * 1000:
        token = seats[table.turn.seat].token
        table = rig.functions.referee.move(table, token, move, table.version).commit.table
        if table.version in (10, 2002):
            rig.stores.calls.clear()
            sizes[table.version] = len(rig.send(ida, "GET").content)
            assert rig.stores.log_calls == ["newest"]
    assert sizes[2002] - sizes[10] == len("2002") - len("10")
