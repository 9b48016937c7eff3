"""Games that a release has stored open whole, in both stores, and play on."""

import json
import random
import shutil
from base64 import b64decode
from functools import reduce
from pathlib import Path

import pytest

from meyer_sdk import verify
from meyer_server.store.dynamodb import DynamoLog
from meyer_server.store.sqlite import SqliteLog
from meyer_server.table.commit import FORMAT
from meyer_server.table.evolve import evolve, founded
from tests.support.dynamodb import mocked_log_table
from tests.support.playing import play_out
from tests.support.rig import Rig

RELEASES = sorted(Path(__file__).with_name("stored").iterdir())


def lines(release, name):
    return [json.loads(line) for line in (release / f"{name}.jsonl").read_text().splitlines()]


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture(params=["sqlite", "dynamodb"])
def rig(request, release, tmp_path):
    if request.param == "sqlite":
        yield Rig(SqliteLog(Path(shutil.copy(release / "games.sqlite", tmp_path))))
        return
    with mocked_log_table() as client:
        for item in lines(release, "dynamodb"):
            client.put_item(
                TableName="log", Item=item | {"payload": {"B": b64decode(item["payload"]["B"])}}
            )
        yield Rig(DynamoLog(client, "log"))


def as_then(now, then):
    """Today's answer, less the fields that have been added since. Sentences may be reworded."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: then[key] if key == "text" else as_then(now[key], then[key]) for key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def test_stored_games_open_whole_recognise_repeats_and_play_on(rig, release):
    for exchange in lines(release, "exchanges"):
        answer = rig.http.request(**exchange["request"]).json()
        assert as_then(answer, exchange["answer"]) == exchange["answer"]

    for game in lines(release, "seats"):
        commits = rig.commits(game["game_id"])
        table = founded(commits[0].events[0])
        for commit in commits:
            table = reduce(evolve, commit.events, table)
            assert table == commit.table

        seats = [rig.client.resume(game["game_id"], token) for token in game["tokens"]]
        if table.status == "lobby":
            seats.append(rig.client.join_game(game["game_id"], name="Eva"))
            seats[0].start()
        if play_out(seats, random.Random(1), moves=5).turn:
            assert seats[0].refresh().version >= table.version + 5
        for seat in seats:
            seat.leave()
        verify(rig.client.get_game(table.id), rig.client.events(table.id, reveal=True))


def test_the_present_format_has_stored_games():
    assert FORMAT in {int(item["format"]["N"]) for r in RELEASES for item in lines(r, "dynamodb")}
