"""Games that a release has stored open whole, in both stores, and play on."""

import random
import re
from base64 import b64decode
from dataclasses import replace
from datetime import timedelta
from functools import reduce

import pytest

from meyer_sdk import RateLimited, verify
from meyer_sdk.brede_mette import PickUp
from meyer_server.table.evolve import evolve, new_table
from tests.promises.codec import as_stored, unpacked
from tests.promises.releases import (
    RELEASE_1_0,
    RELEASES,
    as_then,
    lines,
    sqlite_copy,
    stored_items,
    with_todays_wait,
)
from tests.support.playing import play_out
from tests.support.rig import Rig
from tests.support.stores import SLOW_DYNAMODB, on_dynamodb, on_sqlite

GAMES = {
    f"{release.name}-{game['game_id']}": (release, game)
    for release in RELEASES
    for game in lines(release, "seats")
}


@pytest.fixture(params=["sqlite", SLOW_DYNAMODB])
def rig(request, release, game, tmp_path):
    if request.param == "sqlite":
        yield Rig(on_sqlite(sqlite_copy(release, tmp_path)))
        return
    with on_dynamodb() as stores:
        for item in lines(release, "dynamodb"):
            if item["game_id"]["S"] == game["game_id"]:  # moto reads a whole table for any query.
                payload = {"B": b64decode(item["payload"]["B"])}
                stores.rows.client.put_item(TableName="log", Item=item | {"payload": payload})
        yield Rig(stores)


def game_id_of(exchange):
    in_the_path = re.match(r"/v1/games/(\w+)", exchange["request"]["url"])
    return in_the_path[1] if in_the_path else exchange["answer"]["game"]["id"]


def test_an_old_item_is_compared_on_its_own_fields_and_on_all_of_them():
    then = {"players": {"0": {"away": True}}, "covers": {"7H": None}, "hands": {}}
    newer = then | {"locked": True, "players": {"0": {"away": True, "profile": "p"}}}
    assert as_then(newer, then) == then
    for change in (
        {"players": {"0": {"away": False}}},
        {"players": {"0": {"away": True}, "1": {"away": True}}},
        {"covers": {"7H": None, "7S": None}},
        {"hands": {"0": [1]}},
    ):
        assert as_then(then | change, then) != then


@pytest.mark.parametrize(("release", "game"), GAMES.values(), ids=GAMES)
def test_a_stored_game_opens_whole_recognises_repeats_and_plays_on(rig, release, game):
    game_id = game["game_id"]
    for exchange in lines(release, "exchanges"):
        if game_id_of(exchange) == game_id:
            answer = rig.http.request(**exchange["request"]).json()
            expected = with_todays_wait(exchange["answer"])
            assert as_then(answer, expected) == expected

    commits = rig.commits(game_id)
    written = [unpacked(item) for item in stored_items(release) if item.game_id == game_id]
    table = new_table(commits[0].events[0])
    for commit, then in zip(commits, written, strict=True):
        table = reduce(evolve, commit.events, table)
        assert as_then(as_stored(commit), then) == then
        assert as_then(as_stored(replace(commit, table=table)), then) == then

    seats = [rig.client.resume(game_id, token) for token in game["tokens"]]
    if table.status == "lobby":
        if len(seats) < 2:
            seats.append(rig.client.join_game(game_id, name="Eva"))
        seats[0].start()
    rng = random.Random(1)
    for _ in range(5):
        rig.now += timedelta(seconds=table.settings.add_seconds)
        view = play_out(seats, rng, moves=1)
    if view.turn:
        assert seats[0].refresh().version >= table.version + 5
    for seat in seats:
        seat.leave()
    if table.settings.reveal and not table.config.scripted:
        verify(rig.client.get_game(game_id), rig.client.events(game_id, reveal=True))


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_stored_item_and_exchange_is_of_a_game_that_is_tried(release):
    tried = {game["game_id"] for game in lines(release, "seats")}
    assert {item.game_id for item in stored_items(release)} == tried
    assert set(map(game_id_of, lines(release, "exchanges"))) == tried


def test_a_stand_ins_moves_are_told_apart_in_the_games_of_release_1_0(tmp_path):
    client = Rig(on_sqlite(sqlite_copy(RELEASE_1_0, tmp_path))).client
    events = (e for game in lines(RELEASE_1_0, "seats") for e in client.events(game["game_id"]))
    assert {getattr(event, "stand_in", None) for event in events} >= {"timeout", "left"}


def test_a_game_of_release_1_1_says_who_left_and_who_was_removed(tmp_path):
    client = Rig(on_sqlite(sqlite_copy(RELEASE_1_0.with_name("format-2"), tmp_path))).client
    assert [p.left_because for p in client.get_game("CWFXB9RT").players if p.left] == ["left"]
    told = [event.text for event in client.events("M1YEEZH4") if event.type == "player_left"]
    assert told == ["Player 2 was removed from the table."]


def test_a_game_of_release_1_2_keeps_its_pause_its_round_and_why_each_player_left(tmp_path):
    release = RELEASE_1_0.with_name("format-3")
    rig = Rig(on_sqlite(sqlite_copy(release, tmp_path)))
    tokens = {game["game_id"]: game["tokens"] for game in lines(release, "seats")}
    games = [rig.client.resume(game_id, held[0]).game for game_id, held in tokens.items()]
    reasons = {player.left_because for game in games for player in game.players}
    assert reasons == {None, "left", "timeouts", "removed"}

    [bar] = (game for game in games if getattr(game.options, "until", None) == "first_is_out")
    assert bar.result.places == [[0, 2], [1]]

    [paused] = (game for game in games if game.turn and game.turn.open_from)
    defender = rig.client.resume(paused.id, tokens[paused.id][paused.turn.seat])
    with pytest.raises(RateLimited):
        defender.play(PickUp())
    rig.wait(3)
    assert defender.play(PickUp()).events[0].type == "pile_picked_up"
