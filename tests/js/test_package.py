"""The npm package, as someone who installs its tarball elsewhere meets it."""

import json
import re
import sqlite3
import subprocess
from contextlib import closing

import pytest

from meyer_sdk import Client
from meyer_sdk.meyer import Roll
from tests.js.compiler import SDK, compiled
from tests.sdk.troubled import TroubledReferee
from tests.support.docs import PAGES, blocks, name
from tests.support.live import LiveServer
from tests.support.playing import started
from tests.support.programs import run


@pytest.fixture(scope="module")
def app(project):
    return compiled(project / "app.ts")


def test_the_sdks_own_tests_pass(live):
    files = SDK.glob("test/*.test.js")
    run("node", "--test", "--test-reporter=spec", *files, folder=SDK, MEYER_URL=live.url)


def test_the_tarball_holds_one_module_in_two_formats_and_depends_on_nothing(project):
    package = project / "node_modules/meyer-sdk"
    files = {file.relative_to(package).as_posix() for file in package.rglob("*.*")}
    built = {f"dist/index.{ending}" for ending in ("js", "d.ts", "cjs", "d.cts")}
    assert files == {"package.json", "README.md", *built}
    assert "dependencies" not in json.loads((package / "package.json").read_text())


def test_the_module_has_each_class_and_function_that_its_types_declare(project):
    types = (project / "node_modules/meyer-sdk/dist/index.d.ts").read_text()
    declared = re.findall(r"^export declare \w+ (\w+)", types, re.MULTILINE)
    listing = 'import("meyer-sdk").then((sdk) => console.log(...Object.keys(sdk)))'
    assert run("node", "-e", listing, folder=project).split() == sorted(declared)


@pytest.mark.parametrize("transport", ["socket", "polling"])
def test_a_strictly_typed_app_plays_all_three_games(app, live, transport):
    lines = run("node", app, live.url, transport, folder=app.parent).splitlines()
    assert sorted(lines) == [f"{game} finished true" for game in ("brede_mette", "meyer", "snyd")]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "ts")], ids=name)
def test_the_typescript_examples_compile_and_run(project, live, page):
    source = project / "example.ts"
    source.write_text("\n".join(blocks(page, "ts")).replace("http://127.0.0.1:8000", live.url))
    assert run("node", compiled(source), folder=project)


WAITING = """
import WebSocket from "ws";
import { Client } from "meyer-sdk";

const [url, id, token, ending] = process.argv.slice(1);
const client = new Client(url, { WebSocket, requestTimeoutMs: 2000, maxRetries: 0 });
if (ending === "close") process.stdin.once("end", () => client.close()).resume();
const timeoutMs = ending === "timeout" ? 1500 : Infinity;
const waiting = client.resume(id, token).then((seat) => seat.waitForTurn({ timeoutMs }));
console.log(await waiting.catch((error) => error.name));
"""


@pytest.fixture
def troubled(rig):
    with TroubledReferee(rig) as referee:
        yield referee


@pytest.fixture
def waiting(troubled, rig):
    _, bo = started(rig.client)
    return ["node", "--input-type=module", "-e", WAITING, troubled.url, bo.game.id, bo.token]


@pytest.mark.parametrize(
    ("trouble", "error"),
    [
        ({"silent": True}, "ConnectionFailed"),
        ({"drips_from": b"Padding"}, "ConnectionFailed"),
        ({"drips_from": b'{"id"'}, "ConnectionFailed"),
        ({"silent_handshakes": True}, "WaitTimedOut"),
        ({}, "WaitTimedOut"),
    ],
    ids=["no answer", "slow headers", "slow body", "no handshake", "mute socket"],
)
def test_a_program_gives_up_and_exits_by_itself(project, troubled, waiting, trouble, error):
    vars(troubled).update(trouble)
    # A socket that waited for the other side's goodbye would hold it for 30 seconds.
    assert run(*waiting, "timeout", folder=project, timeout=20) == f"{error}\n"


def test_a_program_exits_once_its_client_is_closed(project, troubled, waiting):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*waiting, "close"], cwd=project, **pipes) as program:
        try:
            assert troubled.subscribed.wait(20)
            assert program.communicate(timeout=20)[0] == "ClientClosed\n"
        finally:
            program.kill()


RESTORED = """
import { createInterface } from "node:readline";
import WebSocket from "ws";
import { Client } from "meyer-sdk";

const [url, id, token] = process.argv.slice(1);
const client = new Client(url, { WebSocket, maxRetries: 5 });
const [watcher, player] = [await client.resume(id, token), await client.resume(id, token)];
const updates = watcher.watch();
const first = updates.next();
console.log(player.game.version);
for await (const _ of createInterface(process.stdin)) break;

console.log((await first).value.game.version);
console.log((await player.play({ type: "roll" }).catch((error) => error)).name);
await player.play({ type: "roll" });
console.log((await updates.next()).value.events[0].type);
client.close();
"""


def test_handles_follow_a_real_server_back_to_its_backup(project, tmp_path):
    with LiveServer(tmp_path) as server, Client(server.url) as client:
        ida, _ = started(client)
        kept = ida.game.version
        with closing(sqlite3.connect(tmp_path / "games.db")) as database:
            database.execute("VACUUM INTO ?", [str(tmp_path / "backup")])
        ida.play(Roll())
        command = [
            "node",
            "--input-type=module",
            "-e",
            RESTORED,
            server.url,
            ida.game.id,
            ida.token,
        ]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=project, **pipes) as program:
            try:
                assert program.stdout.readline() == f"{kept + 1}\n"
                server.kill()
                for file in tmp_path.glob("games.db*"):
                    file.unlink()
                (tmp_path / "backup").rename(tmp_path / "games.db")
                server.start()
                said = program.communicate("restored\n", timeout=60)[0].split()
            finally:
                program.kill()
    assert said == [str(kept), "VersionConflict", "dice_rolled"]
