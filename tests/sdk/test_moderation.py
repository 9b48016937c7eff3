"""From a player's report to a ban, through the SDK."""

import sys
from dataclasses import replace

import pytest

from meyer_sdk import Backend, Banned, Client, ReportNotice, Unauthorized, verify_webhook
from meyer_sdk.meyer import Roll
from meyer_server.apps import OnlyApp, hash_of
from meyer_server.local.own_app import LOCAL_APP
from meyer_server.testing import InProcessServer
from tests.support.playing import seated
from tests.support.programs import run
from tests.support.rig import URL, Rig


@pytest.fixture
def rig():
    return Rig(apps=OnlyApp(replace(LOCAL_APP, secret_key_hashes=(hash_of("sk_test"),))))


@pytest.fixture
def backend(rig):
    return Backend(URL, secret_key="sk_test", http_client=rig.http)


def test_a_report_after_leaving_reaches_the_backend_and_its_webhook():
    with InProcessServer(frozen=True, webhook_events=["report.created"]) as server:
        ida, rude = seated(server.client())
        ida.leave()
        ida.report(rude.seat, "abuse", note="Åh nej")
        [report], [sent] = server.backend().reports(), server.webhooks
        notice = verify_webhook(sent.body, sent.headers, server.webhook_secret)
    assert (report.seat, report.by_seat, report.reason, report.note) == (1, 0, "abuse", "Åh nej")
    assert (type(notice), notice.data.report_id) == (ReportNotice, report.id)


def test_a_stored_token_reports_after_leaving(rig, backend):
    ida, rude = seated(rig.client)
    ida.leave()
    rig.client.report(ida.game.id, ida.token, rude.seat, "name", note="Se")
    [report] = backend.reports()
    assert (report.seat, report.by_seat, report.reason, report.note) == (1, 0, "name", "Se")


def test_a_stored_token_erases_the_name_after_leaving(rig):
    ida, bo = seated(rig.client)
    ida.leave()
    rig.client.erase_seat(ida.game.id, ida.token, ida.seat)
    assert not [event.text for event in bo.events() if "Ida" in event.text]


def test_more_than_a_page_of_reports_is_dismissed_in_one_loop(rig, backend):
    seats = seated(rig.client, players=8)
    pairs = [(one, other) for one in seats for other in seats if one is not other]
    for one, other in pairs:
        one.report(other.seat, "name")
    dismissed = [backend.dismiss_report(report.id) for report in backend.reports()]
    assert (len(dismissed), list(backend.reports())) == (8 * 7, [])


def test_a_user_is_looked_up_with_their_games_and_a_private_games_story(rig, backend):
    user = " ..æ&b=+#/ "
    ida = rig.client.resume_profile(backend.create_session(user, name="Ida").token)
    seat = ida.create_game("meyer", settings={"spectators": False})
    bo = rig.client.join_game(seat.game.id, name="Bo")
    seat.start(first_seat=0)
    found = backend.find_profile(user)
    assert (found.id, found.external_id, found.banned) == (ida.profile.id, user, False)
    assert (backend.get_profile(found.id), backend.find_profile("nobody")) == (found, None)
    [listed] = backend.games(found.id)
    assert (listed.game.id, listed.game.you, listed.token) == (seat.game.id, None, None)

    before = seat.game.version
    seat.play(Roll())
    with pytest.raises(Unauthorized):
        next(rig.client.events(seat.game.id))
    [rolled] = backend.events(seat.game.id, after=before)
    assert (rolled.type, rolled.dice) == ("dice_rolled", None)

    bo.leave()
    assert [one.game.id for one in backend.games(found.id, finished=True)] == [seat.game.id]
    counts = [
        (d.games_started, d.games_finished, d.profiles_created) for d in backend.usage(days=2)
    ]
    assert counts == [(0, 0, 0), (1, 1, 1)]


def test_a_ban_erases_the_name_leaves_an_export_and_outlasts_an_erasure(rig, backend):
    rude = rig.client.resume_profile(backend.create_session("user-7", name="Rude").token)
    game_id = rig.client.create_game("meyer", name="Ida").game.id
    rude.join_game(game_id)
    assert backend.update_profile(rude.profile.id, banned=True, erase_seats=True).banned
    assert "Rude" not in backend.get_game(game_id).model_dump_json()
    assert rude.export().profile.external_id == "user-7"
    rude.erase()
    with pytest.raises(Banned):
        backend.create_session("user-7", name="Kind")
    backend.lift_ban("user-7")
    assert backend.create_session("user-7", name="Kind").profile.name == "Kind"


@pytest.mark.parametrize("has_socket", [True, False])
@pytest.mark.parametrize("others", [0, 1, 2], ids=["lobby", "game that ends", "game that goes on"])
def test_a_banned_profiles_seat_says_so_after_one_look_up(
    rig, backend, network, others, has_socket
):
    network.has_socket = has_socket
    rude = Client(URL).create_profile(name="Rude")
    seat = rude.create_game("meyer")
    for _ in range(others):
        rig.client.join_game(seat.game.id, name="Bo")
    if others:
        seat.start(first_seat=0)
    network.at(3, lambda: backend.update_profile(rude.profile.id, banned=True))
    calls = [
        lambda: list(seat.watch()),
        lambda: seat.wait_for_turn(timeout=60),
        lambda: seat.play(Roll()),
        lambda: rude.resume(seat.game.id, seat.token),
    ]
    for call in calls:
        with pytest.raises(Banned):
            call()
    assert sum(line.get("operation") == "list_my_games" for line in rig.log_lines) == len(calls)


def test_importing_the_package_loads_no_model_of_moderation_or_webhooks():
    loaded = run(sys.executable, "-c", "import sys, meyer_sdk; print(*sys.modules)").split()
    assert "meyer_sdk.wire.table" in loaded
    rare = ["moderation", "notices", "friends", "notifications"]
    assert not {f"meyer_sdk.wire.{name}" for name in rare} & set(loaded)
