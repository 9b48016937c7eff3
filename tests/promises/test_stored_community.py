"""The records and messages that are new in release 1.2 work on: see `recording/community.py`."""

import json

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from meyer_sdk import Client
from meyer_server.brake.state import Brake
from meyer_server.copying.moving import CannotMove, Move
from meyer_server.copying.store import Store
from meyer_server.local.own_app import app_with
from tests.promises.releases import lines
from tests.promises.reopening import COPIED_APP, SINCE_1_2
from tests.promises.replaying import holding, on_both_stores, on_dynamodb_alone, only, replay
from tests.support.push_service import decoded, decrypt, verified_claims
from tests.support.rig import URL, bearer
from tests.support.stores import on_sqlite

pytestmark = pytest.mark.parametrize("snapshot", SINCE_1_2, ids=lambda snapshot: snapshot.name)


def kept_in(posted):
    """A `post` that sends nothing, and answers as Expo does."""

    def post(outgoing):
        posted.append(outgoing)
        gone = {"status": "error", "details": {"error": "DeviceNotRegistered"}}
        data = {"ticket-1": gone} if outgoing.url.endswith("getReceipts") else [{"status": "ok"}]
        return json.dumps({"data": data}).encode()

    return post


@on_both_stores
@pytest.mark.parametrize("session", ["matching", "friends", "moderating"])
def test_requests_are_answered_as_the_release_answered_them(reopen, snapshot, session):
    replay(reopen(), snapshot, session)


@on_both_stores
def test_a_ban_that_outlasted_its_profile_can_be_lifted(reopen):
    backend = reopen().caller("community's backend")
    backend.ask("DELETE", "/app/bans?external_id=user-666")
    backend.session("/app/sessions", {"external_id": "user-666", "name": "Troll"}).create()


@on_both_stores
def test_waiting_pushes_reach_the_browser_and_find_that_the_phone_is_gone(reopen):
    world = reopen(waiting=only("push"), post=kept_in(posted := []))
    browser, freja = world.names["browser"], world.caller("Freja")
    world.rig.wait(0)
    [push] = posted
    assert push.url == browser["endpoint"]
    key = ec.derive_private_key(int(browser["private_key"], 16), ec.SECP256R1())
    told = json.loads(decrypt(push.body, key, decoded(browser["keys"]["auth"])))
    assert (told["type"], told["profile_id"]) == ("friend_request", world.caller("Asker").id)
    assert "din ven" in told["text"]
    web_push_key = freja.ask("GET", "/me/device")["web_push_key"]
    claims = verified_claims(push.headers["Authorization"], web_push_key)
    assert claims["sub"] == "https://dice.example"

    world.rig.wait(15 * 60)
    assert world.caller("Frode").ask("GET", "/me/device")["kind"] is None


@on_both_stores
def test_waiting_notifications_reach_the_listening_socket_and_the_phone(reopen, games):
    world, heard = reopen(waiting=only("notification"), post=kept_in(posted := [])), []
    world.rig.runtime.sockets["listening"] = heard.append
    world.rig.wait(10)
    assert json.loads(*heard)["notification"]["type"] == "invitation"
    [[sent]] = (json.loads(push.body) for push in posted if push.url.endswith("/send"))
    assert sent["to"] == world.names["phone"]["token"]
    assert (sent["data"]["type"], sent["data"]["game_id"]) == ("your_turn", games["slow"])


@pytest.mark.parametrize("chore", ["review_report", "review_reports"])
def test_a_waiting_message_announces_the_new_report_and_ends_both_in_time(reopen, chore):
    world = reopen(waiting=only("janitor", chore=chore), post=kept_in(posted := []))
    world.rig.wait(60)
    assert [json.loads(webhook.body)["data"]["reason"] for webhook in posted] == ["name"]
    assert holding(world, "report#")
    world.rig.wait(90 * 24 * 3600)
    assert holding(world, "report#") == []


def test_a_waiting_message_erases_a_name_from_past_games(reopen, games):
    world = reopen(waiting=only("janitor", chore="erase_past_seats"))

    def versions_with_the_name():
        return [item for item in world.naming(games["pestered"]) if '"Pest"' in item]

    assert versions_with_the_name()
    world.rig.wait(2)
    assert versions_with_the_name() == []


def test_a_waiting_message_deletes_a_rematch_that_was_never_linked(reopen, snapshot):
    is_it = only("janitor", chore="discard_if_unlinked")
    messages = ((m["queue"], json.loads(m["message"])) for m in lines(snapshot, "queues"))
    [[game_id]] = (message["arguments"] for queue, message in messages if is_it(queue, message))
    world = reopen(waiting=is_it)
    assert world.rig.ledger.find(game_id)
    world.rig.wait(3600)
    assert not world.rig.ledger.find(game_id)


def test_a_waiting_retry_of_the_stream_counts_its_game(reopen, games):
    world = reopen(waiting=only("fanout", follower="usage", game_id=games["retried end"]))

    def finished():
        return world.caller("backend").ask("GET", "/app/usage")["days"][-1]["games_finished"]

    before = finished()
    world.rig.wait(2)
    assert finished() == before + 1 > 1


@on_both_stores
def test_a_copied_app_keeps_its_keys_and_its_copy_is_finished_once(reopen):
    world = reopen()
    client = Client(URL, app_key="chosen-key", http_client=world.rig.http)
    path = f"/v1/app/games/{client.create_game('meyer', name='Ida').game.id}"
    assert world.rig.http.get(path, headers=bearer("sk_chosen")).is_success

    here = Store(*world.stores.unwatched, {"janitor": world.rig.runtime.janitor_queue})
    move = Move(world.apps.by_id(COPIED_APP), Store(*on_sqlite(), {}), here)
    move.run()
    with pytest.raises(CannotMove, match="there already"):
        move.run()


@on_both_stores
def test_a_flags_setting_lapses_and_a_stop_holds(reopen):
    world = reopen()
    records = world.rig.functions.records
    app = app_with(records, {}).app
    assert (app.key, app.retention_days) == ("chosen-key", None)
    assert world.apps.by_id(app.id).retention_days == 7
    brake = Brake(records)
    assert brake.is_on()
    assert brake.stop("copy").reason == "limit"


@on_dynamodb_alone
def test_an_arrival_is_led_to_the_oldest_table_that_others_were_kept_from(reopen, games):
    world = reopen()
    assert world.caller("Frode").quick(bots=False).game.id == games["passed"]


@on_dynamodb_alone
def test_a_second_request_on_the_same_day_is_not_told(reopen):
    world = reopen(post=kept_in(posted := []))
    asker, path = world.caller("Asker"), f"/me/friends/{world.caller('Frode').id}"
    asker.ask("DELETE", path)
    world.rig.wait(1)
    asker.ask("PUT", path)
    assert posted == []
    world.caller("Loner 0").ask("PUT", path)
    assert len(posted) == 1


@on_dynamodb_alone
@pytest.mark.slow
def test_a_repeated_sign_in_makes_no_profile_for_one_who_is_gone(reopen):
    world = reopen()
    _, second = (sent for sent in world.names["repeats"] if sent["path"] == "/app/sessions")
    world.caller("Ingeborg").ask("DELETE", "/me")
    backend = world.caller("backend")
    assert backend.send("POST", second["path"], second["body"], second["key"]).is_client_error
    assert backend.ask("GET", "/app/profiles?external_id=user-4711") == {"profiles": []}
