"""Each released SDK, with today's referee."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from meyer_sdk import Client
from tests.support.released import check_out

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
PLAYERS = [
    ("1.0.0", "released_player.py"),
    ("1.1.0", "released_player.py"),
    ("1.1.0", "released_player.js"),
]


@contextmanager
def running(release, file, folder, *arguments):
    program = (HERE / file).read_text()
    if file.endswith(".py"):
        command, sdk = [sys.executable, "-c", program], "sdk"
    else:  # The web client has a compiled copy of the TypeScript SDK.
        command, sdk = ["node", "--input-type=module", "-e", program], "examples/web/src"
        (folder / "package.json").write_text('{"type": "module"}')
    with subprocess.Popen(
        [*command, *arguments],
        cwd=check_out(folder, sdk, release=release) / sdk,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def next_report(process):
    return json.loads(process.stdout.readline())


def play_to_the_end(seat):
    has_reacted = False
    while seat.wait_for_turn(timeout=20).status == "playing":
        if not has_reacted:
            seat.react("hurry")
            has_reacted = True
        seat.play(seat.game.legal_moves[-1])


def play_together(*seats):
    with ThreadPoolExecutor() as threads:
        list(threads.map(play_to_the_end, seats))


@pytest.mark.parametrize(
    ("release", "new_events", "proof"),
    [("1.0.0", ["player_erased", "table_changed"], "unverifiable"), ("1.1.0", [], "verified")],
)
def test_a_released_sdk_plays_its_seat_among_those_who_use_all_that_is_new(
    live, tmp_path, release, new_events, proof
):
    with Client(live.url) as client:
        ida, bo, eva = (client.create_profile(name=name) for name in ("Ida", "Bo", "Eva"))
        host = ida.create_game("snyd")
        guest, leaver = bo.join_game(host.game.id), eva.join_game(host.game.id)
        with running(release, "released_player.py", tmp_path, live.url, host.game.id) as old:
            assert next_report(old) == {"seat": 3}
            settings = {"turn_seconds": 60, "forfeit_after": 2, "bot_delay_seconds": 0}
            host.change_table(options={"dice": 2}, settings=settings, order=[3, 1, 0, 2])
            host.change_table(settings={"locked": True, "anyone_starts": True})
            guest.start(first_seat=3)
            leaver.react("wow")
            leaver.leave(erase=True)
            play_together(host, guest)
            names = [player.display_name for player in host.game.players]
            assert names == ["Ida", "Bo", "Player 2", "Ida 2"]
            played = {"moved": True, "places": host.game.result.places}
            assert next_report(old) == played | {"unknown": new_events, "proof": proof}

            host, guest = host.rematch(), guest.rematch()
            print(file=old.stdin, flush=True)
            assert next_report(old) == {"seat": 3}
            guest.start(first_seat=3)
            play_together(host, guest)
            assert host.game.series.number == 2
            played = {"moved": True, "places": host.game.result.places}
            assert next_report(old) == played | {"unknown": [], "proof": "verified"}


@pytest.mark.parametrize(("release", "player"), PLAYERS)
def test_a_released_sdk_waits_out_the_time_to_add_and_bears_a_sign_out(
    live, tmp_path, release, player
):
    with Client(live.url) as client:
        ida = client.create_profile(name="Ida")
        host = ida.create_game("brede_mette", settings={"add_seconds": 2})
        with running(release, player, tmp_path, live.url, host.game.id) as old:
            assert next_report(old) == {"seat": 1}
            third = client.join_game(host.game.id, name="Eva")
            host.start(first_seat=host.seat)
            ida.sign_out_others()
            led = host.play(host.refresh().legal_moves[0]).game
            assert led.turn.seat == 1
            moved = next(update for update in host.watch() if update.game.version > led.version)
            assert moved.events[0].at >= led.turn.open_from
            third.leave()
            host.leave()
            seen = next_report(old)
    assert (seen["moved"], seen["places"][0]) == (True, [1])
    if player.endswith(".py"):
        assert (seen["unknown"], seen["proof"]) == (["token_replaced"], "unverifiable")


@pytest.mark.parametrize(("release", "player"), PLAYERS)
def test_a_released_sdk_plays_until_the_first_is_out(live, tmp_path, release, player):
    with Client(live.url) as client:
        options = {"lives": 1, "until": "first_is_out"}
        host = client.create_game("meyer", name="Bo", options=options)
        with running(release, player, tmp_path, live.url, host.game.id) as old:
            assert next_report(old) == {"seat": 1}
            third = client.join_game(host.game.id, name="Eva")
            host.start(first_seat=1)
            play_together(host, third)
            seen = next_report(old)
    assert (seen["moved"], seen["places"]) == (True, host.game.result.places)
    assert [len(place) for place in seen["places"]] == [2, 1]
    if player.endswith(".py"):
        assert (seen["unknown"], seen["proof"]) == ([], "verified")


@pytest.mark.parametrize("program", ["released_profiles.py", "released_profiles.js"])
def test_the_sdks_of_1_1_0_use_profiles_quick_games_and_a_backend(live, tmp_path, program):
    with running("1.1.0", program, tmp_path, live.url) as old:
        seen = next_report(old)
    assert seen == {"listed": True, "name": "Ida B", "won": 1, "erased": True}
