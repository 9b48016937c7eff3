"""A stack that a release deployed, with its own commands, is upgraded in place."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

import httpx
import pytest
from standardwebhooks import Webhook

from meyer_sdk import Backend, Unauthorized
from meyer_server.cli.account import parameters_of
from tests.support.playing import started
from tests.support.released import check_out
from tests.support.rig import bearer
from tests.support.waiting import PATIENCE_SECONDS, eventually

from .emulator import CommandError, Stack
from .listeners import HttpsReceiver, listening

BUILD = "from infra.artefact import *; build(Path('functions.zip'), THIS_MACHINE)"
CLI_MODULES = {"1.0.0": "meyer_server.local.cli", "1.1.0": "meyer_server.cli.main"}
DUE, IN_FLIGHT = "ApproximateNumberOfMessages", "ApproximateNumberOfMessagesNotVisible"
GAMES = Path(__file__).with_name("released_games.py").read_text()


class Release:
    """Runs Python with a release's code ahead of ours."""

    def __init__(self, release, folder, ministack):
        env = ministack.env | {"PYTHONPATH": os.pathsep.join([".", "functions", "sdk"])}
        self._how = {"cwd": check_out(folder, release=release), "env": env, "text": True}
        self._host, self._cli = ministack.host, CLI_MODULES[release]
        self._run("-c", BUILD)

    def deploy(self, stack):
        flags = ["--artefact=functions.zip", f"--stack={stack.name}", f"EmulatorHost={self._host}"]
        stack.url = self._run("-m", "infra.deploy", *flags)

    def apps(self, stack, *arguments):
        command = f"from {self._cli} import main; main()"
        return self._run("-c", command, "apps", *arguments, "--stack", stack.name)

    @contextmanager
    def running(self, program, *arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        command = [sys.executable, "-c", program, *arguments]
        with subprocess.Popen(command, **pipes, **self._how) as process:
            try:
                yield process
            finally:
                process.kill()

    def _run(self, *arguments):
        done = subprocess.run([sys.executable, *arguments], capture_output=True, **self._how)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()


@pytest.fixture(scope="module")
def releases(tmp_path_factory, ministack):
    return cache(lambda release: Release(release, tmp_path_factory.mktemp("released"), ministack))


def started_by_hand(stack, key):
    """Today's SDK cannot read a 1.0 referee's answers."""

    def post(path, body, **headers):
        headers["Meyer-App-Key"] = key
        url = f"{stack.url}/v1/games{path}"
        answer = httpx.post(url, json=body, headers=headers, timeout=PATIENCE_SECONDS)
        return answer.raise_for_status().json()

    ida = post("", {"ruleset": "meyer", "name": "Ida"})
    game_id, token = ida["game"]["id"], ida["token"]
    post(f"/{game_id}/players", {"name": "Bo"})
    post(f"/{game_id}/start", {"first_seat": 0}, **bearer(token))
    return game_id, token


def test_apps_keys_webhook_secrets_and_games_come_through(
    releases, ministack, artefact, certificate
):
    released, stack = releases("1.0.0"), Stack(ministack, artefact, "from-1-0")
    released.deploy(stack)
    old_apps = partial(released.apps, stack)
    key, revoked_key = old_apps("create", "Kept"), old_apps("create", "Revoked")
    old_apps("revoke", revoked_key[3:15])
    with HttpsReceiver(certificate) as receiver, stack.client(key) as client:
        game_id, token = started_by_hand(stack, key)
        secret = old_apps("webhook", key[3:15], "--url", receiver.url)
        listed = old_apps("list")

        push_keys = []
        for _ in ("the upgrade", "a later deployment"):
            stack.deploy("DailyLimit=25")
            assert stack.apps("list") == listed
            profile = client.create_profile(name="Ida")
            push_keys.append(stack.ask(profile, "GET", "/me/device")["web_push_key"])
        assert push_keys[0] == push_keys[1] is not None
        ida = client.resume(game_id, token)
        assert ida.play(ida.game.legal_moves[0]).game.state.dice
        new_game = started(client)[0].game.id
        heard = iter(lambda: receiver.received.get(timeout=PATIENCE_SECONDS), None)
        assert any(Webhook(secret).verify(*sent)["data"]["game_id"] == new_game for sent in heard)
    with stack.client(revoked_key) as client, pytest.raises(Unauthorized):
        client.create_game("meyer", name="Ida")


@pytest.mark.parametrize("release", CLI_MODULES)
def test_the_released_sdk_finishes_and_verifies_the_games_that_it_began(
    release, releases, ministack, artefact
):
    released = releases(release)
    stack = Stack(ministack, artefact, f"games-from-{release.replace('.', '-')}")
    released.deploy(stack)
    key = released.apps(stack, "create", "Kept")

    # The wake-ups of three bots and a timeout wait in the queue, however long the upgrade takes.
    stack.switch_trigger("TimerFunction", on=False)
    with released.running(GAMES, stack.url, key) as program:
        began = json.loads(program.stdout.readline())
        eventually(lambda: stack.wake_ups(DUE) == len(began))
        stack.deploy("DailyLimit=25")

        stack.switch_trigger("TimerFunction", on=True)
        if release == "1.0.0":
            # They name only a version, so they are dropped. The program's reads fire the timers.
            eventually(lambda: stack.wake_ups(DUE, IN_FLIGHT) == 0)
            assert stack.newest_versions() == began
        else:
            eventually(
                lambda: all(now > began[id_] for id_, now in stack.newest_versions().items())
            )
        ended, _ = program.communicate("\n", timeout=5 * PATIENCE_SECONDS)

    assert program.returncode == 0
    assert json.loads(ended) == [
        {"ruleset": "meyer", "status": "finished", "timed_out": False},
        {"ruleset": "snyd", "status": "finished", "timed_out": False},
        {"ruleset": "brede_mette", "status": "finished", "timed_out": False},
        {"ruleset": "meyer", "status": "finished", "timed_out": True},
    ]


def test_the_apps_and_profiles_of_1_1_0_come_through_and_can_be_erased(
    releases, ministack, artefact, certificate
):
    released, stack = releases("1.1.0"), Stack(ministack, artefact, "from-1-1")
    released.deploy(stack)
    key, revoked_key = (released.apps(stack, "create", name) for name in ("Kept", "Revoked"))
    released.apps(stack, "revoke", revoked_key[3:15])
    secret_key = released.apps(stack, "secret-key", key[3:15])

    def rated_games(profile):
        return sum(stats.rated_games for stats in profile.refresh().stats)

    def records():
        return str(ministack.aws("dynamodb").scan(TableName=stack.output("RecordsTable"))["Items"])

    with (
        HttpsReceiver(certificate) as receiver,
        stack.client(key) as client,
        Backend(stack.url, secret_key=secret_key, timeout=PATIENCE_SECONDS) as backend,
    ):
        hook = "--url", receiver.url, "--events", "profile.erased"
        secret = released.apps(stack, "webhook", key[3:15], *hook)
        listed = released.apps(stack, "list")
        session = backend.create_session(external_id="user-4711", name="Ingeborg")
        ingeborg, bo = client.resume_profile(session.token), client.create_profile(name="Bo")
        first = ingeborg.quick_game("meyer")
        bo.quick_game("meyer").leave()
        eventually(lambda: rated_games(ingeborg) == rated_games(bo) == 1)
        before, code = ingeborg.profile, ingeborg.link_code().code

        # A second game ends, and its summary waits in the queue through the upgrade.
        stack.switch_trigger("SummariesFunction", on=False)
        second = ingeborg.quick_game("meyer")
        bo.quick_game("meyer").leave()
        with pytest.raises(CommandError, match="give DailyLimit=25"):
            stack.deploy()
        stack.deploy(typed="40\n")
        assert parameters_of(ministack.aws("cloudformation"), stack.name)["DailyLimit"] == "40"
        assert stack.apps("list") == listed
        with listening(client, bo):  # The first write to his profile, which splits it.
            assert stack.ask(bo, "GET", "/me/device")["web_push_key"]
        assert client.sign_in(code).profile == before

        stack.switch_trigger("SummariesFunction", on=True)
        eventually(lambda: rated_games(ingeborg) == rated_games(bo) == 2)
        finished = [entry.game.id for entry in ingeborg.games(finished=True)]
        assert finished == [second.game.id, first.game.id]
        assert backend.create_session(external_id="user-4711", name="New").profile.id == before.id

        assert "user-4711" in records()
        ingeborg.erase()
        eventually(lambda: "user-4711" not in records() and "Ingeborg" not in records())
        eventually(lambda: "Ingeborg" not in client.get_game(first.game.id).model_dump_json())
        notice = Webhook(secret).verify(*receiver.received.get(timeout=PATIENCE_SECONDS))
        assert notice["data"]["external_id"] == "user-4711"
    with stack.client(revoked_key) as client, pytest.raises(Unauthorized):
        client.create_game("meyer", name="Ida")
