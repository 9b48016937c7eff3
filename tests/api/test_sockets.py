from itertools import count
from types import SimpleNamespace

import pytest

from meyer_sdk.meyer import Roll
from meyer_server.api import updates
from meyer_server.local.gateway import stream_event
from tests.support.playing import seated, started
from tests.support.stores import outage


def follow(rig, seat, **more):
    return rig.open_socket(f"socket {seat.seat}", game_id=seat.game.id, token=seat.token, **more)


def test_each_socket_gets_its_own_viewers_update_at_once_and_after_each_version(rig):
    ida, bo = started(rig.client, script={"dice": [6, 5]})
    idas, bos = follow(rig, ida, language="da-DK"), follow(rig, bo)
    spectators = rig.open_socket("spectator", game_id=ida.game.id.lower(), token=None)
    assert bos == [{"type": "update", "game": rig.send(bo, "GET").json(), "events": []}]
    ida.play(Roll())
    assert [
        (m[1]["game"]["state"]["dice"], m[1]["events"][0]["text"]) for m in (idas, bos, spectators)
    ] == [
        ([6, 5], "Du slog 65."),
        (None, "Ida rolled the dice."),
        (None, "Ida rolled the dice."),
    ]


def test_the_socket_of_a_player_who_has_left_stops_getting_that_seats_view(rig):
    ida, bo, _ = started(rig.client, "snyd", 3)
    bos = follow(rig, bo)
    bo.leave()
    ida.play(ida.refresh().legal_moves[0])
    assert [message["type"] for message in bos] == ["update", "error"]
    assert bos[1]["problem"]["code"] == "unauthorized"


def test_a_socket_has_one_subscription(rig):
    (ida, _), (other, _) = started(rig.client), started(rig.client)
    follow(rig, ida)
    messages = follow(rig, other)
    ida.play(Roll())
    other.play(Roll())
    assert [message["game"]["id"] for message in messages] == [other.game.id] * 2


def test_a_refused_subscription_ends_the_one_before_it(rig):
    ida, _ = started(rig.client)
    follow(rig, ida)
    messages = rig.open_socket("socket 0", game_id=ida.game.id, token="wrong")
    ida.play(Roll())
    assert [message["type"] for message in messages] == ["error"]


def test_a_slow_crowd_is_cut_short_and_the_players_come_first(rig, monkeypatch):
    ida, _ = started(rig.client)
    crowd = [rig.open_socket(f"spectator {n}", game_id=ida.game.id) for n in range(50)]
    idas = follow(rig, ida)
    monkeypatch.setattr(updates, "time", SimpleNamespace(monotonic=count(step=0.25).__next__))
    ida.play(Roll())
    assert (len(idas), sum(len(messages) == 2 for messages in crowd)) == (2, 7)


def test_a_version_written_while_a_socket_subscribes_reaches_it(watched_rig):
    rig = watched_rig
    ida, bo = started(rig.client)
    referee = rig.functions.referee

    def move_after_the_first_read(call):
        rig.stores.afterwards = lambda call: None
        referee.move(rig.ledger.newest(ida.game.id), ida.token, Roll(), 3)

    rig.stores.afterwards = move_after_the_first_read
    assert follow(rig, bo)[0]["game"]["version"] == 4


def test_a_late_record_from_before_a_player_sat_down_is_not_pushed_to_them(rig):
    _, bo = seated(rig.client)
    bos = follow(rig, bo)
    [first] = rig.ledger.log.after(bo.game.id, 0, 1)
    assert rig.followers.fanout(stream_event(first)) == {"batchItemFailures": []}
    assert len(bos) == 1


def test_a_dead_socket_is_cleared_away_and_a_failing_one_holds_up_no_other(rig):
    ida, bo, eva = started(rig.client, players=3)
    _, _, evas = (follow(rig, seat) for seat in (ida, bo, eva))
    del rig.runtime.sockets["socket 0"]
    rig.runtime.sockets["socket 1"] = outage
    ida.play(Roll())
    assert len(evas) == 2
    assert [s.seat for s in rig.functions.updates.subscriptions.to(ida.game.id)] == [1, 2]


def test_an_update_too_large_for_the_gateway_comes_without_its_events(rig):
    ida, _ = started(rig.client, options={"on_32": "rethrow"}, script={"dice": [3, 2] * 500})
    idas = follow(rig, ida)
    ida.play(Roll())
    assert (idas[1]["game"]["version"], idas[1]["events"]) == (4, [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "invalid_request"),
        ("{", "malformed_request"),
        ("x" * 20_000, "too_large"),
        ('{"action": "dance"}', "invalid_request"),
        ('{"action": "subscribe"}', "invalid_request"),
        ('{"action": "subscribe", "game_id": "AAAAAAAA"}', "game_not_found"),
        ('{"action": "subscribe", "game_id": "GAME", "token": ""}', "unauthorized"),
        ('{"action": "subscribe", "game_id": "GAME"}', "unauthorized"),
        ('{"action": "ping"}', None),
    ],
    ids=lambda value: str(value)[:60],
)
def test_a_bad_message_gets_a_problem_and_a_ping_gets_nothing(rig, text, code):
    ida, _ = seated(rig.client, settings={"spectators": False})
    messages = follow(rig, ida)
    rig.say("socket 0", text.replace("GAME", ida.game.id))
    assert [message["problem"]["code"] for message in messages[1:]] == ([code] if code else [])


@pytest.mark.parametrize("text", ['{"action": "subscribe", "game_id": "GAME"}', "{"])
def test_a_socket_that_floods_is_told_so_and_closed_and_reads_no_more(watched_rig, text):
    rig = watched_rig
    ida, bo = seated(rig.client)
    flooder, bystander = follow(rig, ida), follow(rig, bo)
    for _ in range(59):
        rig.say("socket 0", '{"action": "ping"}')
        rig.say("socket 0", text.replace("GAME", ida.game.id))
    assert "socket 0" in rig.runtime.sockets
    rig.stores.calls.clear()
    rig.say("socket 0", text.replace("GAME", ida.game.id))
    assert (flooder[-1]["problem"]["code"], rig.stores.calls) == ("rate_limited", ["add_one"])
    assert list(rig.runtime.sockets) == ["socket 1"]
    ida.start()
    assert len(bystander) == 2


def test_one_players_many_sockets_do_not_crowd_another_out(rig, monkeypatch):
    ida, bo = started(rig.client)
    for number in range(50):
        rig.open_socket(f"crowd {number}", game_id=ida.game.id, token=ida.token)
    bos = follow(rig, bo)
    monkeypatch.setattr(updates, "time", SimpleNamespace(monotonic=count(step=0.25).__next__))
    ida.play(Roll())
    assert len(bos) == 2
