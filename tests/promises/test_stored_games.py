"""Games that a release has stored open whole, in both stores, and play on."""

import random
import re
from base64 import b64decode
from dataclasses import replace
from functools import reduce

import pytest

from meyer_sdk import verify
from meyer_server.table.evolve import evolve, new_table
from tests.promises.codec import as_stored, unpacked
from tests.promises.pins import RELEASED
from tests.promises.releases import (
    RELEASE_1_0,
    RELEASES,
    as_then,
    lines,
    sqlite_copy,
    stored_items,
    with_todays_wait,
)
from tests.promises.schema import FORMATS, dictionary_fact, pin_of, pinned, shown_by
from tests.support.playing import play_out
from tests.support.rig import Rig
from tests.support.stores import on_dynamodb, on_sqlite

GAMES = {
    f"{release.name}-{game['game_id']}": (release, game)
    for release in RELEASES
    for game in lines(release, "seats")
}
NEVER_SHOWN = {
    r"\w+\.text: .*": "an event's sentence is written when it is read",
    r"\w+\.stand_in: .*|StandIn may be \w+": "it is worked out when the event is read",
    r"Occupant.erased_later: .*": "it is worked out when the version is read",
    r"EndReason may be stalemate": "it takes a hundred idle piles",
    r"EndReason may be too_long": "it takes ten thousand versions",
}


@pytest.fixture(params=["sqlite", "dynamodb"])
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
    if play_out(seats, random.Random(1), moves=5).turn:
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


@pytest.mark.parametrize("number", [n for n in FORMATS if pin_of(n) in RELEASED])
def test_a_formats_games_hold_every_event_and_value_and_every_field_off_its_default(number):
    items = [item for release in RELEASES for item in stored_items(release)]
    pin = pinned(number) - {dictionary_fact(number)}
    exempt = {fact for fact in pin for pattern in NEVER_SHOWN if re.fullmatch(pattern, fact)}
    shown = shown_by([unpacked(item) for item in items if item.format == number], pin)
    assert pin - shown == exempt
