"""Pushes keep to the gateway's limits, and those that fail are counted."""

import json
import threading
from dataclasses import replace

import pytest
from botocore.exceptions import ClientError

from meyer_sdk.meyer import Roll
from meyer_server.api import updates
from meyer_server.api.subscriptions import Subscription
from meyer_server.channels import map_in_threads
from meyer_server.store.failures import Unavailable
from tests.support.playing import started
from tests.support.rig import Rig

FRAME_BYTES = 32 * 1024


def test_snyd_with_sixteen_long_names_fits_in_a_frame(rig):
    names = [chr(0x1F600 + seat) * 40 for seat in range(16)]
    host = rig.client.create_game("snyd", name=names[0], settings={"max_players": 16})
    seats = [host, *(rig.client.join_game(host.game.id, name=name) for name in names[1:])]
    pushed = []
    rig.open_socket("host", game_id=host.game.id, token=host.token)
    rig.runtime.sockets["host"] = pushed.append
    host.start(first_seat=0)
    for _ in range(4):
        mover = seats[host.refresh().turn.seat]
        mover.play(mover.refresh().legal_moves[-1])
    assert len(pushed) == 5
    assert max(len(text.encode()) for text in pushed) < FRAME_BYTES


def test_a_game_that_is_too_large_by_itself_sends_the_client_to_http(rig, monkeypatch):
    ida, _ = started(rig.client)
    pushed = rig.open_socket("ida", game_id=ida.game.id, token=ida.token)
    monkeypatch.setattr(updates, "_MESSAGE_BYTES", 500)
    ida.play(Roll())
    assert (pushed[1]["type"], pushed[1]["problem"]["status"]) == ("error", 503)
    assert len(json.dumps(pushed[1])) < 500


@pytest.mark.parametrize("error", [Unavailable("throttled"), ClientError({}, "PostToConnection")])
def test_a_push_that_fails_is_counted_and_the_others_come_once(capsys, error):
    def fail(text):
        raise error

    rig = Rig(metrics=True)
    ida, _ = started(rig.client)
    *_, pushed = (rig.open_socket(name, game_id=ida.game.id) for name in "abc")
    rig.runtime.sockets.update(a=fail, b=fail)
    ida.play(Roll())
    rig.wait(60)
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    assert [line["PushErrors"] for line in lines if "PushErrors" in line] == [[1, 1]]
    assert [update["game"]["version"] for update in pushed] == [3, 4]


def test_a_tables_sockets_are_posted_to_ten_at_a_time(rig):
    together, threads = threading.Barrier(10, timeout=2), []

    def post(listener):
        together.wait()
        threads.append(threading.get_ident())

    listeners = [Subscription(str(number), "GAME", None, "en", 0) for number in range(30)]
    replace(rig.functions.updates, each=map_in_threads).send_to_all(listeners, post)
    assert (len(threads), len(set(threads))) == (30, 10)
