"""Moving an app from one referee to another."""

import io
import json
from dataclasses import replace

import boto3
import pytest

from meyer_sdk.meyer import Roll
from meyer_server.apps import App, StoredApps, hash_of
from meyer_server.cli.main import main
from meyer_server.copying.backlog import backlog_of
from meyer_server.copying.moving import CannotMove, Move
from meyer_server.copying.owners import RowOwners
from meyer_server.copying.store import Store
from meyer_server.local.gateway import stream_event
from meyer_server.local.own_app import LOCAL_APP
from meyer_server.local.queues import StoredQueue
from meyer_server.referee.ledger import system_time
from meyer_server.store.failures import Unavailable
from meyer_server.store.records import Records
from meyer_server.store.sqlite_backlog import SqliteMessages
from meyer_server.store.sqlite_locks import sole_use
from tests.support.gates import CLOSED, OPEN, CannedAws, put_stack
from tests.support.interleaving import overtaken
from tests.support.people import befriend
from tests.support.playing import play
from tests.support.stores import Watched, on_dynamodb, on_sqlite

QUEUES = ["Janitor", "Fanout", "Webhook", "Notification", "Push"]


def store_of(stores):
    file = getattr(stores, "unwatched", stores).rows.file
    janitor = StoredQueue(SqliteMessages(file, "janitor"), system_time)
    return Store(stores.log, stores.rows, {"janitor": janitor})


def move(world, target, backlog=()):
    app = world.apps.by_id(world.nobody.app.id)
    Move(app, store_of(world.stores), store_of(target)).run(backlog)


class Evening:
    """Two friends with a rated game behind them, and another under way. Each kind of row."""

    def __init__(self, world, backend):
        self.ida = backend.session("/app/sessions", {"external_id": "u1", "name": "Ida"})
        self.bo = backend.session("/app/sessions", {"external_id": "u2", "name": "Bodil"})
        befriend(self.ida, self.bo)
        idas = self.ida.quick()
        self.bo.quick().leave()
        world.rig.send(idas, "POST", "/reports", {"seat": 1, "reason": "name"})
        self.seats = (host := self.ida.create()), self.bo.join(host)
        host.start(first_seat=0)
        self.ida.ask("POST", "/me/link-codes")
        token = f"ExponentPushToken[{backend.app.id}]"
        self.ida.ask("PUT", "/me/device", {"kind": "expo", "token": token})
        invited = self.ida.create()
        world.rig.send(invited, "POST", "/invitations", {"profile_id": self.bo.id})
        self.backend = backend

    def answers(self):
        paths = ["/me/export", "/me/friends", "/me/invitations", "/leaderboards/meyer?friends=true"]
        apps = ["/app/reports", "/app/usage", "/app/profiles?external_id=u1"]
        return [
            *(one.ask("GET", path) for one in (self.ida, self.bo) for path in paths[1:]),
            *(self.backend.ask("GET", path) for path in apps),
            self.ida.games("finished=true"),
            self.ida.rating(),
        ]


def test_an_app_takes_all_its_own_and_nothing_of_the_others(world):
    ours, theirs = Evening(world, world.backend), Evening(world, world.other_backend)
    before, target = ours.answers(), on_sqlite()
    move(world, target)
    world.go_on_with(target)
    world.rig.wait(0)
    assert ours.answers() == before
    assert play(ours.seats[0], Roll()).game.version == 4
    traces = (theirs.ida.id, theirs.bo.id, theirs.seats[0].game.id, world.outsider.app.id)
    assert not [item for item in world.stored() if any(trace in item for trace in traces)]


def test_only_rows_that_hold_nothing_but_hashes_and_ids_have_no_owner(world):
    evening = Evening(world, world.backend)
    evening.ida.ask("PUT", f"/me/blocks/{evening.bo.id}")
    world.backend.ask(
        "PATCH", f"/app/profiles/{(eva := world.user('u3', 'E')).id}", {"banned": True}
    )
    eva.ask("DELETE", "/me")
    owners, rows = RowOwners(world.rig.functions.records, "-"), world.stores.unwatched.rows
    unowned = {key.partition.split("#")[0] for key, row in rows.scan() if not owners.of(key, row)}
    assert unowned == {"ban", "erasure", "pool"}


@pytest.mark.parametrize("call", ["append", "load", "write"])
def test_a_move_that_was_cut_off_goes_on_even_after_the_source_has_run_again(world, call):
    evening, target = Evening(world, world.backend), Watched()
    target.fail(call, number=3 if call != "load" else 15)
    with pytest.raises(Unavailable):
        move(world, target)
    play(evening.seats[0], Roll())
    evening.bo.ask("DELETE", "/me")
    move(world, target)
    world.go_on_with(target.unwatched)
    world.rig.wait(0)
    assert evening.seats[0].refresh().status == "finished"
    assert not [item for item in world.stored() if "Bodil" in item]
    assert evening.ida.stats == {"meyer": (2, 2, 0)}


def test_what_the_sources_janitor_erases_meanwhile_is_not_left_in_the_copy(world):
    evening, target = Evening(world, world.backend), Watched()

    def erase_before_the_rows(call):
        if call == "scan":
            target.recover()
            evening.bo.ask("DELETE", "/me")

    target.before = erase_before_the_rows
    move(world, target)
    world.go_on_with(target.unwatched)
    world.rig.wait(0)
    assert not [item for item in world.stored() if "Bodil" in item]


def test_an_erasure_of_past_seats_that_still_waits_is_finished_by_the_target(world):
    ida, troll, target = world.profile("Ida"), world.profile("Troll"), on_sqlite()
    idas, _ = world.finished(ida, troll)
    world.rig.stop_following()
    world.backend.ask("PATCH", f"/app/profiles/{troll.id}", {"erase_seats": True})
    world.rig.runtime.checkpoint()
    move(world, target, backlog_of(world.file, system_time()))
    world.go_on_with(target)
    world.rig.wait(0)
    assert [player.name for player in idas.refresh().players] == ["Ida", "Player 1"]


def test_a_move_that_was_under_way_at_the_stop_is_not_lost(world):
    evening, target = Evening(world, world.backend), Watched()
    with overtaken(target, by=lambda: play(evening.seats[0], Roll()), before="scan"):
        move(world, target)
    assert target.log.newest(evening.seats[0].game.id).version == 4


def test_a_key_that_is_ended_while_the_copy_runs_does_not_work_in_it(world):
    target = Watched()
    with overtaken(target, by=lambda: world.change_app(secret_key_hashes=()), before="scan"):
        move(world, target)
    world.go_on_with(target.unwatched)
    assert world.backend.refused("GET", "/app/usage") == (401, "unauthorized")


def test_what_the_source_has_deleted_between_two_tries_is_deleted(world):
    evening, target = Evening(world, world.backend), Watched()
    target.fail("write", number=2)  # All but the app is there.
    with pytest.raises(Unavailable):
        move(world, target)
    evening.ida.ask("DELETE", f"/me/friends/{evening.bo.id}")
    move(world, target)
    world.go_on_with(target.unwatched)
    assert evening.bo.ask("GET", "/me/friends")["friends"] == []


def test_it_overwrites_neither_the_app_nor_a_game_with_the_same_code(world):
    game_id, target = world.profile("Ida").create().game.id, on_sqlite()
    another = replace(world.stores.log.newest(game_id), write_id="another")
    target.log.append(another)
    with pytest.raises(CannotMove, match=f"Another game there has the code {game_id}"):
        move(world, target)
    assert target.log.newest(game_id) == another
    move(world, target := on_sqlite())
    with pytest.raises(CannotMove, match="is there already"):
        move(world, target)


def test_keys_that_an_operator_chose_work_on_a_stack_for_that_app_alone(world):
    chosen = replace(LOCAL_APP, key="my-key", secret_key_hashes=(hash_of("sk_mine"),))
    world.apps.adopt(chosen)
    assert world.apps.by_key("my-key") == world.apps.by_secret_key("sk_mine") == chosen
    assert [*map(world.apps.by_key, ["", "sk_mine"]), world.apps.by_secret_key("my-key")] == [
        None
    ] * 3
    newer = chosen.new_secret_key()
    world.apps.put(chosen := replace(chosen, secret_key_hashes=(hash_of(newer),)))
    assert [*map(world.apps.by_secret_key, ["sk_mine", newer])] == [None, chosen]


def test_an_app_that_needed_no_key_needs_none_on_a_stack(world):
    world.apps.adopt(LOCAL_APP)
    assert world.apps.by_key("") == world.apps.by_key("any") == LOCAL_APP
    assert world.apps.by_key(world.nobody.app.key).id == world.nobody.app.id
    assert world.apps.by_secret_key("") is None


@pytest.fixture
def canned(monkeypatch):
    (canned := CannedAws()).stand_in_for_the_commands(monkeypatch)
    return canned


@pytest.fixture
def stack():
    with on_dynamodb() as stores:
        sqs = boto3.client("sqs")
        outputs = {f"{q}Queue": sqs.create_queue(QueueName=q)["QueueUrl"] for q in QUEUES}
        outputs |= {"LogTable": "log", "RecordsTable": "records"}
        put_stack("meyer", **outputs)
        yield stores


def received(queue):
    sqs = boto3.client("sqs")
    url = sqs.get_queue_url(QueueName=queue)["QueueUrl"]
    messages = sqs.receive_message(QueueUrl=url, MaxNumberOfMessages=10).get("Messages", [])
    return [json.loads(message["Body"]) for message in messages]


@pytest.mark.slow
def test_a_file_goes_to_a_stack_and_back_with_its_waiting_webhook(
    world, db, stack, canned, tmp_path, monkeypatch
):
    world.file.run("DELETE FROM records WHERE name = ?", world.outsider.app.id)
    world.listen("game.finished")
    evening = Evening(world, world.backend)
    before, [waiting] = evening.answers(), world.waiting_webhooks()
    world.stop()
    with sole_use(db), pytest.raises(SystemExit, match="or later moves would be lost"):
        main(["copy", str(db), "aws:meyer"])
    main(["copy", str(db), "aws:meyer"])
    world.go_on_with(stack)
    assert evening.answers() == before
    assert [message["id"] for message in received("Webhook")] == [waiting]
    assert [message["chore"] for message in received("Janitor")] == ["sweep_erasures"]
    assert all("copied" in item for item in stack.log._client.scan(TableName="log")["Items"])

    StoredApps(world.rig.functions.records).put(App.new("Another"))
    with pytest.raises(SystemExit, match="Choose one of the stack's 2 apps with --app"):
        main(["copy", "aws:meyer", str(back := tmp_path / "back.db"), "--yes"])
    monkeypatch.setattr("sys.stdin", io.StringIO("n\ny\n"))
    with pytest.raises(SystemExit, match="Nothing was changed"):
        main(copy_back := ["copy", "aws:meyer", str(back), "--app", world.nobody.app.id])
    assert (canned.state, back.exists()) == (OPEN, False)
    main(copy_back)
    assert canned.state == CLOSED
    world.go_on_with(on_sqlite(back))
    world.rig.wait(0)
    assert (evening.answers(), world.waiting_webhooks()) == (before, set())
    assert play(evening.seats[0], Roll()).game.version == 4


def test_a_copy_that_fails_says_that_it_has_left_its_source_stopped(stack, canned, capsys):
    StoredApps(Records(stack.rows, system_time)).put(App.new("Dice"))
    with pytest.raises(SystemExit, match="is there already"):
        main(["copy", "aws:meyer", "aws:meyer", "--yes"])
    assert canned.state == CLOSED
    assert "`meyer-server resume --stack meyer` starts it again" in capsys.readouterr().err


@pytest.mark.parametrize(("mark", "webhooks"), [({}, 1), ({"copied": {"BOOL": True}}, 0)])
def test_a_copied_version_is_not_followed_again(world, mark, webhooks):
    take = world.listen("game.finished")
    host, _ = world.finished(world.profile("Ida"), world.profile("Bo"))
    take()
    event = stream_event(world.stores.log.newest(host.game.id))
    event["Records"][0]["dynamodb"]["NewImage"] |= mark
    world.rig.followers.fanout(event)
    assert len(take()) == webhooks
