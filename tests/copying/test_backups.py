"""`copy` from file to file, and `restore`."""

import io
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from meyer_sdk import Unauthorized
from meyer_sdk.meyer import Call, Lift, Roll
from meyer_server.cli.main import main
from meyer_server.local.own_app import app_with, keep_app, stored_app
from meyer_server.notifications.keys import PUBLIC_KEY
from meyer_server.notifications.web_push import ensure_push_key
from meyer_server.referee.ledger import system_time
from meyer_server.store.failures import Unavailable
from meyer_server.store.records import Records
from meyer_server.store.sqlite_file import SqliteFile
from meyer_server.store.sqlite_locks import sole_copying, sole_use
from meyer_server.store.sqlite_rewrite import rewrite
from meyer_server.store.sqlite_rows import SqliteRows
from tests.support.people import befriend
from tests.support.playing import play
from tests.support.stores import on_sqlite


def in_play(host, guest):
    seats = (created := host.create()), guest.join(created)
    seats[0].start(first_seat=0)
    return seats


def test_a_copy_in_the_middle_of_play_an_erasure_and_a_games_end_finishes_each_once(
    world, back_up, backup
):
    ida, bo, eva = map(world.profile, ["Ida", "Bo", "Evangeline"])
    world.listen("game.finished")
    world.finished(eva, bo)
    world.rig.runtime.webhook_queue.stored.remove(*world.rig.runtime.webhook_queue.take_due())
    idas, bos = in_play(ida, bo)
    play(idas, Roll())
    world.rig.stop_following()
    ended, _ = world.finished(ida, bo)
    eva.ask("DELETE", "/me")
    back_up()

    world.go_on_with(on_sqlite(backup))
    world.rig.wait(60)
    assert (ida.stats, bo.stats) == ({"meyer": (1, 1, 0)}, {"meyer": (2, 0, 2)})
    assert not [item for item in world.stored() if "Evangeline" in item]
    assert [ended.game.id in id_ for id_ in world.waiting_webhooks()] == [True]
    play(idas, Call(value=32))
    assert play(bos, Lift()).game.status == "finished"


def test_a_copy_overwrites_nothing_and_starts_over_after_a_cut(world, back_up, backup, tmp_path):
    (tmp_path / "backup.db-part").write_text("half a copy")
    back_up()
    before = backup.read_bytes()
    world.profile("Ida")
    with pytest.raises(SystemExit, match="exists, and a copy overwrites nothing"):
        back_up()
    assert (backup.read_bytes(), [*tmp_path.glob("backup*")]) == (before, [backup])


@pytest.mark.parametrize("command", ["copy {0} {1}", "restore {0} --db {1} --yes"])
@pytest.mark.parametrize(
    ("content", "cause"), [(None, "no file"), (b"", "empty"), (b"text" * 999, "not a Meyer")]
)
def test_what_is_no_database_is_named(tmp_path, command, content, cause):
    source, target = tmp_path / "source", tmp_path / "target"
    if content is not None:
        source.write_bytes(content)
    with pytest.raises(SystemExit, match=cause):
        main(command.format(source, target).split())
    assert not target.exists()


def test_the_file_is_not_replaced_while_a_backup_may_be_opening_it(world, db):
    with sole_use(db), sole_copying(db), pytest.raises(Unavailable, match="is being copied"):
        rewrite(world.file)


def test_a_restore_goes_back_and_keeps_the_former_file(world, back_up, restore, tmp_path):
    ida, bo = map(world.profile, ["Ida", "Bo"])
    idas, _ = in_play(ida, bo)
    back_up()
    later = ida.create()
    restore()
    assert ida.games() == [idas.game.id]
    assert play(idas, Roll()).game.version == 4
    [kept] = tmp_path.glob("games.db.before-*")
    assert on_sqlite(kept).log.newest(later.game.id)


@pytest.mark.parametrize("is_followed", [True, False], ids=["finished", "only begun"])
def test_nothing_that_was_erased_comes_back(world, back_up, restore, is_followed):
    ida, bo, eva = map(world.profile, ["Ida", "Bodil", "Evangeline"])
    world.finished(ida, bo)
    _, evas = world.finished(ida, eva)
    deleted = ida.create(name="Nickname")
    back_up()
    if not is_followed:
        world.rig.stop_following()
    bo.ask("DELETE", "/me")
    evas.leave(erase=True)
    world.backend.ask("DELETE", f"/app/games/{deleted.game.id}")
    restore()
    assert bo.refused("GET", "/me") == (401, "unauthorized")
    assert not [item for item in world.stored() if "Bodil" in item or "Nickname" in item]
    assert not [item for item in world.stored(["log"]) if "Evangeline" in item]


def test_bans_hold_and_lifted_ones_stay_lifted(world, back_up, restore):
    ida, bo, pardoned = world.profile("Ida"), world.user("u1", "Vile"), world.user("u2", "Kaj")
    idas, _ = in_play(ida, bo)
    world.backend.ask("PATCH", f"/app/profiles/{pardoned.id}", {"banned": True})
    pardoned.ask("DELETE", "/me")
    back_up()
    world.backend.ask("DELETE", "/app/bans?external_id=u2")
    for user in (bo, world.user("u3", "Newcomer")):
        world.backend.ask("PATCH", f"/app/profiles/{user.id}", {"banned": True, "name": "Bo"})
    restore()
    assert (bo.refused("GET", "/me/games"), bo.ask("GET", "/me")["name"]) == ((403, "banned"), "Bo")
    assert idas.refresh().players[1].left_because == "removed"
    again = {"external_id": "u3", "name": "Newcomer"}
    assert world.backend.refused("POST", "/app/sessions", again) == (403, "banned")
    world.user("u2", "Kaj")


def test_a_block_holds_and_ends_the_friendship_and_the_shared_lobby(world, back_up, restore):
    ida, bo = map(world.profile, ["Ida", "Bo"])
    befriend(ida, bo)
    bos = bo.quick(players=3)
    ida.quick(players=3)
    back_up()
    ida.ask("PUT", f"/me/blocks/{bo.id}")
    restore()
    assert [one["name"] for one in ida.ask("GET", "/me/blocks")["blocks"]] == ["Bo"]
    assert bo.ask("GET", "/me/friends")["friends"] == []
    assert [player.name for player in bos.refresh().players] == ["Bo"]


def test_a_block_that_was_lifted_no_longer_hides_a_friend_request(world, back_up, restore):
    ida, bo = map(world.profile, ["Ida", "Bo"])
    ida.ask("PUT", f"/me/blocks/{bo.id}")
    bo.ask("PUT", f"/me/friends/{ida.id}")
    back_up()
    ida.ask("DELETE", f"/me/blocks/{bo.id}")
    restore()
    bo.ask("PUT", f"/me/friends/{ida.id}")
    listed = ida.ask("GET", "/me/friends")["friends"]
    assert [(one["name"], one["state"]) for one in listed] == [("Bo", "asks")]


def test_a_signed_out_phone_stays_out_and_loses_its_seats(world, back_up, restore):
    lost, bo = world.user("u1", "Ida"), world.profile("Bo")
    losts, _ = in_play(lost, bo)
    back_up()
    new = world.user("u1", "Ida")
    new.ask("DELETE", "/me/sessions")
    restore()
    assert lost.refused("GET", "/me") == (401, "unauthorized")
    with pytest.raises(Unauthorized):
        play(losts, Roll())
    [entry] = new.ask("GET", "/me/games")["games"]
    assert world.client.resume(losts.game.id, entry["token"]).play(Roll())


def test_a_phone_that_was_handed_on_is_not_the_first_profiles_again(world, back_up, restore):
    ida, bo = map(world.profile, ["Ida", "Bo"])
    phone = {"kind": "expo", "token": "ExponentPushToken[abcdefghijklmnopqrstuv]"}
    ida.ask("PUT", "/me/device", phone)
    back_up()
    bo.ask("PUT", "/me/device", phone)
    restore()
    assert not [item for item in world.stored() if "Exponent" in item and ida.id in item]


def test_a_revoked_key_stays_revoked(world, back_up, restore):
    back_up()
    world.change_app(revoked=True)
    restore()
    assert world.nobody.refused("POST", "/profiles", {"name": "Ida"}) == (401, "invalid_app_key")


def test_a_webhook_is_sent_after_a_restore_only_if_it_was_still_waiting(world, back_up, restore):
    ida, bo = map(world.profile, ["Ida", "Bo"])
    world.listen("game.finished")
    world.finished(ida, bo)
    waiting, _ = world.finished(ida, bo)
    back_up()
    queue = world.rig.runtime.webhook_queue
    queue.acknowledge(queue.take_due(1)[0], done=True)
    restore()
    assert [waiting.game.id in id_ for id_ in world.waiting_webhooks()] == [True]


def as_if_given_by_flags(world, *names):
    """Leaves the file as `serve` does: with one app, and a note of what its flags have set."""
    world.file.run("DELETE FROM records WHERE name = ?", world.outsider.app.id)
    records = world.rig.functions.records
    flagged = {name: getattr(stored_app(records), name) for name in names}
    keep_app(records, app_with(records, flagged), flagged)


def test_the_retention_that_a_flag_gave_still_deletes_after_a_restore(world, back_up, restore):
    world.change_app(retention_days=30)
    as_if_given_by_flags(world, "retention_days")
    world.rig.now -= timedelta(days=31)
    ida = world.profile("Ida")
    game_id = ida.create().game.id
    back_up()
    restore()
    world.rig.wait(60)
    assert world.nobody.refused("GET", f"/games/{game_id}") == (404, "game_not_found")
    assert not [item for item in world.stored() if "Ida" in item]


def test_the_webhook_that_a_flag_gave_gets_what_was_not_yet_followed(world, back_up, restore):
    ida, bo = map(world.profile, ["Ida", "Bo"])
    world.listen("game.finished")
    as_if_given_by_flags(world, "webhook")
    world.rig.stop_following()
    ended, _ = world.finished(ida, bo)
    back_up()
    restore()
    assert [ended.game.id in id_ for id_ in world.waiting_webhooks()] == [True]


@pytest.mark.parametrize("command", ["copy", "restore"])
def test_a_command_that_ctrl_c_cuts_off_does_not_pass_for_done(
    world, back_up, db, backup, tmp_path, monkeypatch, command
):
    def press_ctrl_c(*_):
        raise KeyboardInterrupt

    back_up()
    world.stop()
    monkeypatch.setattr(f"meyer_server.cli.{command}.write_snapshot", press_ctrl_c)
    files = {"copy": [db, tmp_path / "second.db"], "restore": [backup, "--db", db]}[command]
    with pytest.raises(SystemExit) as ended:
        main([command, *map(str, files)])
    assert ended.value.code == 130


@pytest.mark.parametrize("fate", ["lost", "damaged"])
def test_without_the_file_it_says_what_comes_back_and_asks(
    world, back_up, db, backup, capsys, monkeypatch, fate
):
    ida = world.profile("Ida")
    back_up()
    world.stop()
    db.unlink() if fate == "lost" else db.write_bytes(db.read_bytes()[:5000])
    monkeypatch.setattr("sys.stdin", io.StringIO("\ny\n"))
    with pytest.raises(SystemExit, match="Nothing was changed"):
        main(["restore", str(backup), "--db", str(db)])
    assert "Erased profiles and names" in capsys.readouterr().err
    main(["restore", str(backup), "--db", str(db)])
    world.go_on_with(on_sqlite(db))
    assert ida.ask("GET", "/me")["name"] == "Ida"


def test_a_file_that_a_server_made_in_place_of_the_lost_one_counts_as_lost(db, backup, monkeypatch):
    def start_anew(secret):
        db.unlink(missing_ok=True)
        with closing(SqliteFile(db)) as file:
            records = Records(SqliteRows(file, system_time), system_time)
            keep_app(records, app_with(records, {}), {})
            ensure_push_key(records, "local", secret)
            return records.get(PUBLIC_KEY.key("local"))

    phones_know = start_anew("1")
    main(["copy", str(db), str(backup)])
    start_anew("2")
    monkeypatch.setattr("sys.stdin", io.StringIO("\ny\n"))
    with pytest.raises(SystemExit, match="Nothing was changed"):
        main(["restore", str(backup), "--db", str(db)])
    main(["restore", str(backup), "--db", str(db)])
    assert Records(on_sqlite(db).rows, system_time).get(PUBLIC_KEY.key("local")) == phones_know


def test_it_refuses_a_running_server_and_another_apps_backup(world, back_up, db, backup):
    back_up()
    with sole_use(db), pytest.raises(SystemExit, match="Stop it first"):
        main(["restore", str(backup), "--db", str(db)])
    world.stop()
    with closing(sqlite3.connect(backup)) as other, other:
        other.execute("DELETE FROM records WHERE partition = 'app#all'")
    with pytest.raises(SystemExit, match="a copy of another app"):
        main(["restore", str(backup), "--db", str(db)])
    assert not [*db.parent.glob("games.db.before*"), *db.parent.glob("*-part")]
