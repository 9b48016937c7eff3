"""`meyer-server serve`, as a process."""

import asyncio
import random
import re
import signal
import socket
import sqlite3
import subprocess
import threading
from argparse import ArgumentParser
from contextlib import closing
from itertools import takewhile

import httpx
import pytest
import standardwebhooks

from meyer_sdk import AsyncClient, Client, ConnectionFailed, Unauthorized
from meyer_server.cli import serve
from meyer_server.cli.failure import CommandFailed
from meyer_server.cli.serve_flags import fill_in
from meyer_server.followers.webhooks import new_secret
from meyer_server.store.sqlite_file import SqliteFile
from meyer_server.store.sqlite_locks import sole_use
from tests.support.live import MEYER_SERVER, LiveServer
from tests.support.playing import started, with_bots
from tests.support.races import RACES, forty_profiles_ask_at_once_and_fill_twenty_tables_of_two
from tests.support.receiver import Receiver
from tests.support.waiting import eventually


@pytest.mark.parametrize("race", RACES)
def test_it_holds_the_race(live, race):
    with Client(live.url, max_retries=0) as client:
        race(client)


def test_it_holds_the_race_for_quick_games(live):
    with httpx.Client(base_url=live.url, timeout=30) as http:
        forty_profiles_ask_at_once_and_fill_twenty_tables_of_two(http)


@pytest.mark.slow
def test_every_acknowledged_move_survives_a_kill_and_the_games_play_on(tmp_path):
    with LiveServer(tmp_path) as server, Client(server.url, max_retries=0) as client:
        tables = [started(client, options={"lives": 10}, players=8) for _ in range(4)]
        acknowledged = []

        def keep_moving(seats):
            rng, game = random.Random(1), seats[0].game
            with pytest.raises(ConnectionFailed):  # noqa: PT012
                while True:
                    mover = seats[game.turn.seat]
                    game = mover.play(rng.choice(mover.refresh().legal_moves)).game
                    acknowledged.append((mover, game))

        players = [threading.Thread(target=keep_moving, args=[seats]) for seats in tables]
        for thread in players:
            thread.start()
        eventually(lambda: len(acknowledged) >= 100)
        server.kill()
        for thread in players:
            thread.join()

        server.start()
        for mover, game in acknowledged:
            assert mover.get_version(game.version) == game
        mover = tables[0][tables[0][0].refresh().turn.seat]
        assert mover.play(mover.refresh().legal_moves[0]).events


def test_timers_resume_after_a_restart_and_webhooks_arrive_with_nobody_asking(tmp_path):
    secret = new_secret()
    with (
        Receiver() as backend,
        LiveServer(tmp_path, "--webhook-url", backend.url, "--webhook-secret", secret) as server,
        Client(server.url) as client,
    ):

        def next_turn():
            sent = backend.received.get(timeout=30)
            return standardwebhooks.Webhook(secret).verify(*sent)["data"]["seat"]

        started(client, settings={"turn_seconds": 2})
        assert next_turn() == 0
        server.kill()
        server.start()
        # The first may be sent again, and its turn starts again if it ran out before the start.
        assert any(next_turn() == 1 for _ in range(3))


def test_both_clients_follow_bots_on_a_real_socket(live):
    async def spectate(game_id):
        async with AsyncClient(live.url) as client:
            return [e async for update in client.watch(game_id, after=0) for e in update.events]

    with Client(live.url) as client:
        ida = with_bots(client, "snyd", settings={"bot_delay_seconds": 0.02})
        ida.start()
        while ida.wait_for_turn(timeout=20).state.round < 3:
            ida.play(ida.game.legal_moves[0])
        ida.set_away()
        assert asyncio.run(spectate(ida.game.id)) == list(client.events(ida.game.id))
    assert '"message":"subscribe"' in live.log_file.read_text()


def test_with_an_app_key_it_creates_games_only_for_those_who_send_it(tmp_path):
    with LiveServer(tmp_path, "--app-key", "pk_test") as server:
        for wrong in (None, "pk_other"):
            with Client(server.url, app_key=wrong) as client, pytest.raises(Unauthorized):
                client.create_game("meyer", name="Ida")
        with Client(server.url, app_key="pk_test") as client:
            assert client.create_game("meyer", name="Ida").seat == 0


def test_a_body_far_past_the_limit_is_refused_before_it_has_all_been_sent(live):
    with socket.create_connection(("127.0.0.1", live.port), timeout=10) as connection:
        connection.sendall(
            b"POST /v1/games HTTP/1.1\r\nHost: x\r\nContent-Length: 1000000000\r\n\r\n"
        )
        connection.sendall(b" " * 20_000)
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_the_api_reference_needs_no_other_host(live):
    page = httpx.get(f"{live.url}/docs").text
    page += httpx.get(f"{live.url}/docs/page.js").text
    parts = re.findall(r'(?:src=|href=|url: )"(?!data:)([^"]+)"', page)
    assert len(parts) == 4
    assert all(httpx.get(f"{live.url}/{part}").status_code == 200 for part in parts)


def test_the_welcome_names_the_console_only_when_there_is_a_secret_key(tmp_path):
    with LiveServer(tmp_path, "--secret-key", "sk_test") as server:
        assert f"Console        {server.url}/console\n" in rest_of_welcome(server)
    with LiveServer(tmp_path) as server:
        assert "Console" not in rest_of_welcome(server)


def rest_of_welcome(server):
    return "".join(takewhile(lambda line: "First call" not in line, server.process.stdout))


def test_no_path_leads_to_another_file(live):
    for path in ("/pyproject.toml", "/src/%2e%2e/package.json", "/docs/%2e%2e/serve.py"):
        assert httpx.get(live.url + path).json()["code"] == "not_found"


def test_it_stops_quietly_on_ctrl_c(tmp_path):
    with LiveServer(tmp_path) as server:
        httpx.get(f"{server.url}/v1")
        server.process.send_signal(signal.SIGINT)
        server.process.communicate(timeout=20)
        assert (server.process.returncode, "Traceback" in server.log_file.read_text()) == (0, False)


def complaint(folder, *flags):
    command = [MEYER_SERVER, "serve", *flags]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=30)
    assert ran.returncode != 0
    assert "Traceback" not in ran.stderr
    return ran.stderr


def test_it_says_so_when_the_port_is_taken(live, tmp_path):
    assert f"Port {live.port} is taken" in complaint(tmp_path, "--port", str(live.port))
    assert not list(tmp_path.iterdir())


def test_it_says_so_when_the_file_is_not_its_own(tmp_path):
    with closing(sqlite3.connect(tmp_path / "notes.db")) as notes:
        notes.execute("CREATE TABLE notes (text)")
    assert "notes.db is not a Meyer database" in complaint(tmp_path, "--port=0", "--db=notes.db")


def test_a_second_server_is_told_that_the_file_is_in_use_but_a_backup_is_not(live, tmp_path):
    db = live.log_file.with_name("games.db")
    (tmp_path / "link.db").symlink_to(db)
    assert "link.db is in use by another server" in complaint(tmp_path, "--port=0", "--db=link.db")
    with Client(live.url) as client:
        game = client.create_game("meyer", name="Ida").game
    with closing(sqlite3.connect(db)) as source, closing(sqlite3.connect(":memory:")) as copy:
        source.backup(copy)
        assert (game.id,) in copy.execute("SELECT game_id FROM log").fetchall()


def test_it_refuses_the_names_that_its_file_denies(tmp_path):
    (file := tmp_path / "names.txt").write_text("idiot\nrøvhul\n", "cp1252")
    with LiveServer(tmp_path, f"--denied-names={file}") as server:
        refused, taken = (
            httpx.post(f"{server.url}/v1/profiles", json={"name": name})
            for name in ("Store RØVHUL", "Ida")
        )
    assert (refused.status_code, taken.status_code) == (422, 201)


def test_a_second_server_adds_nothing_to_the_file_of_an_older_one(tmp_path):
    db, parser = tmp_path / "games.db", ArgumentParser()
    with closing(SqliteFile(db)) as file:
        file.run("DROP TABLE records")
    before = db.read_bytes()
    serve.configure(parser)
    with sole_use(db), pytest.raises(CommandFailed, match="in use by another server"):
        serve.run(parser.parse_args(["--port=0", f"--db={db}"]))
    assert db.read_bytes() == before


@pytest.mark.parametrize("path", ["/v1", "/v1/rulesets", "/v1/games/AAAAAAAA", "/v1/no", "/docs"])
def test_head_gives_what_get_gives_without_the_body(live, path):
    with httpx.Client(base_url=live.url) as http:
        head, get = http.head(path), http.get(path)
    del head.headers["Date"], get.headers["Date"]
    assert (head.status_code, head.headers, head.content) == (get.status_code, get.headers, b"")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--secret-key=pk_test", "must be sk_"),
        ("--secret-key=sk_", "must be sk_"),
        ("--secret-key=sk_æ", "must be sk_"),
        ("--secret-key=sk_a --app-key=sk_a", "must differ from --app-key"),
        ("--retention-days=0", "from 1 to 3650"),
        ("--retention-days=3651", "from 1 to 3650"),
        ("--retention-days=week", "from 1 to 3650"),
        ("--webhook-events=turn.started,turn.ended", "'turn.ended' is none of"),
        ("--webhook-url=http://user:password@127.0.0.1/", "no user or password"),
        ("--webhook-url=http://127.0.0.1:82240/", "a port above 65535"),
        ("--webhook-url=http://127.0.0.1:0/", "the port 0"),
        ("--public-url=dice.example", "must begin with http://"),
        ("--public-url=https://dice.example/v1/", "which the server itself uses"),
        ("--public-url=https://dice.example/?key=k", "no query"),
        ("--trusted-proxy=proxy", "such as 10.0.0.0/8"),
        ("--games-per-minute=0", "from 1 to"),
        ("--push-origin=127.0.0.1:9", "must begin with http://"),
        ("--push-origin=http://127.0.0.1:9/push", "with no path"),
        ("--denied-names=no/such.txt", "no/such.txt: No such file"),
        ("--webhook-events=report.created", "no use without --webhook-url"),
        ("--webhook-events=profile.erased", "no use without --webhook-url"),
    ],
)
def test_it_names_what_is_wrong_with_a_flag(flags, cause, capsys, tmp_path):
    serve.configure(parser := ArgumentParser())
    with pytest.raises((SystemExit, CommandFailed)) as refusal:
        # No such folder, so that a flag that slips through starts no server.
        serve.run(parser.parse_args([*flags.split(), "--port=0", f"--db={tmp_path}/no/games.db"]))
    assert cause in capsys.readouterr().err + str(refusal.value)


def test_each_flag_can_be_a_variable_which_the_flag_overrides(monkeypatch):
    variables = {"SECRET_KEY": "sk_env\n", "PORT": "1", "SANDBOX": "Yes", "APP_KEY": ""}
    for name, value in (variables | {"TRUSTED_PROXY": "10.0.0.1/8, ::2"}).items():
        monkeypatch.setenv(f"MEYER_{name}", value)
    serve.configure(parser := ArgumentParser())
    fill_in(flags := parser.parse_args(["--port=2"]))
    assert (flags.secret_key, flags.port, flags.sandbox, flags.app_key) == ("sk_env", 2, True, None)
    assert flags.trusted_proxy == ["10.0.0.0/8", "::2/128"]


def test_a_wrong_variable_is_named_but_not_quoted(monkeypatch):
    monkeypatch.setenv("MEYER_SECRET_KEY", "hunter2")
    serve.configure(parser := ArgumentParser())
    with pytest.raises(CommandFailed, match=r"^MEYER_SECRET_KEY: must be sk_") as refusal:
        fill_in(parser.parse_args([]))
    assert "hunter2" not in str(refusal.value)
