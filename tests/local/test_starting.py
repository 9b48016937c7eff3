"""A start reads only the games that may have a timer, loses none, and notices a damaged file."""

import asyncio
import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from meyer_sdk import Client
from meyer_server.local.asgi import LocalApp
from meyer_server.store import sqlite_rewrite
from meyer_server.store.log import Item
from meyer_server.store.sqlite import SqliteLog
from meyer_server.store.sqlite_checks import checking_pages, note_clean_stop, take_clean_stop
from meyer_server.store.sqlite_file import SqliteFile
from meyer_server.table.timers import next_timer
from tests.promises.releases import BEFORE_1_2, sqlite_copy, stored_items
from tests.support.live import MEYER_SERVER, LiveServer
from tests.support.playing import finished, seated, started
from tests.support.rig import Rig
from tests.support.waiting import PATIENCE_SECONDS

TIMED = {"turn_seconds": 30}


def resumed(rig):
    """The games that its start reads."""
    read, resume = [], rig.runtime.resume
    rig.runtime.resume = lambda game_id: (read.append(game_id), resume(game_id))
    asyncio.run(LocalApp(rig.runtime).resume(rig.runtime.timed_games))
    return read


def times_out(rig, game_id):
    resumed(rig)
    before = rig.ledger.newest(game_id).version
    rig.wait(31)
    return rig.ledger.newest(game_id).version > before


def test_a_start_reads_no_game_that_is_finished_deleted_or_waiting_without_a_timer(start):
    rig = start()
    finished(rig.client), seated(rig.client, settings=TIMED), started(rig.client)
    timed, deleted = (started(rig.client, settings=TIMED)[0].game.id for _ in range(2))
    rig.functions.ledger.delete(deleted)
    rig.wait(0)
    rig.runtime.checkpoint()
    assert resumed(start()) == [timed]
    assert times_out(start(), timed)


def test_games_without_a_timer_do_not_pile_up_for_the_start_after_a_kill(start):
    rig = start()
    for _ in range(60):
        seated(rig.client, players=1)
    assert len(resumed(start())) == 60 - 50
    assert resumed(start()) == []


def test_a_game_that_gets_a_timer_just_as_it_is_taken_off_the_list_keeps_it(start):
    rig = start()
    ida, _ = seated(rig.client, settings=TIMED)
    rig.stop_following()
    ida.start()
    rig.runtime.checkpoint()
    assert list(start().runtime.timed_games) == [ida.game.id]


def test_a_timer_runs_that_an_older_release_or_a_copy_has_written(start, tmp_path):
    start().stores.rows.file.close()
    game_id = started((elsewhere := Rig()).client, settings=TIMED)[0].game.id
    with closing(sqlite3.connect(tmp_path / "games.db")) as db, db:
        rows = elsewhere.stores.rows.file.run("SELECT * FROM log")
        db.executemany("INSERT INTO log VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", rows)
    assert times_out(start(), game_id)


@pytest.mark.parametrize("release", BEFORE_1_2, ids=lambda path: path.name)
def test_every_game_of_an_older_releases_file_is_read_but_only_once(start, tmp_path, release):
    sqlite_copy(release, tmp_path)
    first, again = resumed(start()), resumed(rig := start())
    assert first == sorted({item.game_id for item in stored_items(release)})
    assert again == [id_ for id_ in first if (table := rig.ledger.find(id_)) and next_timer(table)]


def test_timers_from_before_during_and_after_a_rewrite_are_kept(start, monkeypatch):
    rig, write_snapshot = start(), sqlite_rewrite.write_snapshot
    hosts = [seated(rig.client, settings=TIMED)[0] for _ in range(4)]
    before, during, after, _ = hosts
    before.start()

    def and_then_start(*arguments):
        write_snapshot(*arguments)
        during.start()
        rig.runtime.checkpoint()

    monkeypatch.setattr(sqlite_rewrite, "write_snapshot", and_then_start)
    sqlite_rewrite.rewrite(rig.stores.rows.file)
    after.start()
    assert resumed(start()) == sorted(host.game.id for host in (before, during, after))


def filled(path, games):
    with closing(SqliteFile(path)) as file, file.transaction():
        for number in range(games):
            SqliteLog(file).append(Item(f"{number:08}", 1, 1, "id", b"x" * 500))
        file.run("DELETE FROM timed")
    return path


def test_opening_a_file_is_no_more_work_for_the_games_that_it_holds(tmp_path, monkeypatch):
    paths = [filled(tmp_path / f"{games}.db", games) for games in (1, 200)]
    steps, connect = [], sqlite3.connect

    def counting(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: steps[-1].append(1), 1)
        return db

    monkeypatch.setattr(sqlite3, "connect", counting)
    for path in paths:
        steps.append([])
        SqliteFile(path, check_pages=False).close()
    assert 0 < len(steps[0]) == len(steps[1])


def spoil_a_page(path):
    with path.open("r+b") as file:
        file.seek(path.read_bytes().index(b"00000100idx") // 4096 * 4096)
        file.write(bytes(4096))


@pytest.mark.parametrize(
    ("since", "is_clean"),
    [
        (lambda path: None, True),
        (take_clean_stop, False),
        (spoil_a_page, False),
        (lambda path: path.with_name("games.db-wal").touch(), False),
    ],
)
def test_only_a_file_that_nothing_has_touched_is_as_a_clean_stop_left_it(tmp_path, since, is_clean):
    os.utime(path := filled(tmp_path / "games.db", 200), (0, 0))
    note_clean_stop(path)
    since(path)
    assert take_clean_stop(path) == is_clean


def test_a_check_that_is_cut_short_finds_no_damage(tmp_path):
    alarms = []
    with closing(SqliteFile(path := filled(tmp_path / "games.db", 2000))):
        for _ in range(10):
            with checking_pages(path, lambda: alarms.append(path)):
                pass
    assert alarms == []


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
def test_a_server_that_is_asked_to_stop_stops_cleanly(tmp_path, ending):
    with LiveServer(tmp_path) as server:
        with Client(server.url) as client:
            seated(client)
        server.process.send_signal(ending)
        server.process.communicate(timeout=PATIENCE_SECONDS)
    assert (server.process.returncode, take_clean_stop(tmp_path / "games.db")) == (0, True)


@pytest.mark.slow
def test_damage_that_does_not_show_outside_stops_the_server_and_every_later_start(tmp_path):
    spoil_a_page(path := filled(tmp_path / "games.db", 200))
    note_clean_stop(path)

    def complaint():
        command = [MEYER_SERVER, "serve", "--port=0", f"--db={path}"]
        ran = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
        assert (ran.returncode, "Traceback" in ran.stderr) == (1, False)
        return ran.stderr

    assert "games.db is damaged, so the server has stopped" in complaint()
    found = path.read_bytes()
    assert "games.db is damaged, and was left as it is" in complaint()
    assert path.read_bytes() == found
