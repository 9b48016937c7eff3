"""Reloads, lost connections and restarts cost no seat, and double nothing."""

import sqlite3
from contextlib import closing
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from meyer_sdk import Backend, Client
from meyer_sdk.meyer import Call, Roll
from tests.support.live import LiveServer
from tests.support.playing import started

NO_CONNECTION = "No connection. Trying again…"
cut_off = pytest.mark.parametrize("arrives", [True, False], ids=["answer lost", "request lost"])


def reload_during(phone, path, button, *, arrives):
    """Taps the button, reloads while its request has no answer, and checks what is sent then."""

    def swallow(route):
        if arrives:
            route.fetch()
        phone.page.evaluate("window.swallowed = true")

    phone.page.route(f"**{path}", swallow, times=1)
    phone.tap(button)
    phone.page.wait_for_function("() => window.swallowed")
    with phone.page.expect_response(f"**{path}") as answer:
        phone.page.reload()

    first, again = phone.posts(path)
    assert again.post_data == first.post_data
    assert again.headers.get("idempotency-key") == first.headers.get("idempotency-key")
    assert answer.value.ok
    assert ("idempotent-replayed" in answer.value.headers) == arrives


def rolls(seat):
    return [event.seat for event in seat.events() if event.type == "dice_rolled"]


def test_a_reload_keeps_the_seat_and_the_dice(table, phone):
    table(script={"dice": [5, 3]})
    phone.tap("Roll")
    expect(phone.button("Call 32")).to_be_visible()

    phone.page.reload()

    expect(phone.button("Hold to peek. Your dice: 5, 3")).to_be_visible()
    assert len(phone.posts("/moves")) == 1


@cut_off
def test_a_table_is_opened_once(live, phone, arrives):
    phone.set_up(live.url, "Snyd", "Ida")
    reload_during(phone, "/v1/games", "Open the table", arrives=arrives)
    expect(phone.button("Add a bot")).to_be_visible()


@cut_off
def test_a_seat_is_taken_once(live, referee, phone, arrives):
    ida = referee.create_game("meyer", name="Ida")
    phone.page.goto(f"{live.url}/#/{ida.game.id}")
    phone.page.get_by_label("Your name").fill("Bo")
    reload_during(phone, "/players", "Sit down", arrives=arrives)
    expect(phone.listed("Players").locator("small")).to_have_text(["host", "you"])


@cut_off
def test_a_move_is_made_once(table, phone, arrives):
    ida = table()
    reload_during(phone, "/moves", "Roll", arrives=arrives)
    expect(phone.button("Call 32")).to_be_enabled()
    assert rolls(ida) == [1]


def test_a_seat_that_release_1_0_stored_is_taken_up(live, referee, phone):
    ida, bo = started(referee)
    phone.store(live.url, ["token", ida.game.id], ida.token)

    phone.page.goto(f"{live.url}/#/{ida.game.id}")
    phone.button("Roll").click()

    expect(phone.button("Call 32")).to_be_enabled()
    assert rolls(bo) == [0]


def test_a_join_that_release_1_0_stored_gets_its_seat(live, referee, phone):
    game_id, key = referee.create_game("meyer", name="Ida").game.id, uuid4()
    referee.join_game(game_id, name="Bo", seed="Bo's", idempotency_key=key)
    held = {"body": {"name": "Bo", "seed": "Bo's"}, "key": str(key)}
    phone.store(live.url, ["outbox", f"join {game_id}"], held)

    phone.page.goto(f"{live.url}/#/{game_id}")

    expect(phone.listed("Players").locator("small")).to_have_text(["host", "you"])


def test_a_phone_that_wakes_with_a_dead_socket_looks_at_once(live, referee, phone):
    def swallow(socket):
        socket.on_message(lambda message: phone.page.evaluate("window.subscribed = true"))

    phone.page.route_web_socket("**/socket", swallow)
    ida = referee.create_game("meyer", name="Ida")
    phone.page.goto(f"{live.url}/#/{ida.game.id}")
    phone.page.wait_for_function("() => window.subscribed")
    ida.add_bot()

    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    # Well before the half minute after which any silent socket is checked.
    expect(phone.listed("Players")).to_have_count(2, timeout=15_000)


def test_a_phone_that_was_offline_hears_what_it_missed_once_and_in_order(table, phone):
    ida = table(first_seat=0)
    phone.page.context.set_offline(True)
    expect(phone.page.get_by_text(NO_CONNECTION)).to_be_visible()
    ida.play(Roll())
    ida.play(Call(value=54))

    phone.page.context.set_offline(False)

    expect(phone.button("Lift")).to_be_visible()
    expect(phone.page.get_by_text(NO_CONNECTION)).to_be_hidden()
    heard = phone.page.get_by_role("log").locator("p").filter(has_text="Ida")
    expect(heard.filter(has_text="rolled").or_(heard.filter(has_text="called"))).to_have_text(
        ["Ida rolled the dice.", "Ida called 54."]
    )


def test_a_stopped_referee_is_shown_as_no_connection_and_gets_the_move_once_afterwards(
    table, phone
):
    ida = table()
    too_many = {"message": "Too Many Requests"}
    phone.page.route("**/v1/**", lambda route: route.fulfill(status=429, json=too_many))
    phone.tap("Roll")
    expect(phone.page.get_by_text(NO_CONNECTION)).to_be_visible()

    phone.page.unroute("**/v1/**")

    expect(phone.button("Call 32")).to_be_visible(timeout=15_000)
    expect(phone.page.get_by_text(NO_CONNECTION)).to_be_hidden()
    assert rolls(ida) == [1]


def test_a_move_made_offline_is_sent_when_the_phone_is_back(table, phone):
    ida = table()
    phone.page.context.set_offline(True)
    phone.tap("Roll")
    expect(phone.button("Roll")).to_be_disabled()
    phone.button("Roll").tap(force=True)

    phone.page.context.set_offline(False)

    expect(phone.button("Call 32")).to_be_enabled()
    assert rolls(ida) == [1]


def test_play_goes_on_without_a_socket(table, phone):
    phone.page.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(url) { super(url + '/none'); } }"
    )
    ida = table(first_seat=0)
    ida.play(Roll())
    ida.play(Call(value=54))
    expect(phone.text("Ida called 54.")).to_be_visible()


def test_play_goes_on_after_the_server_is_killed(tmp_path, phone):
    with LiveServer(tmp_path) as server, Client(server.url) as referee:
        ida = referee.create_game("meyer", name="Ida")
        phone.join(f"{server.url}/#/{ida.game.id}", "Bo")
        phone.sees(ida.start(first_seat=1).game.version)

        server.kill()
        phone.tap("Roll")
        expect(phone.page.get_by_text(NO_CONNECTION)).to_be_visible()
        server.start()

        phone.tap("Call 32")
        ida.wait_for_turn(timeout=30)
        ida.play(Roll())
        expect(phone.text("Ida rolled the dice.")).to_be_visible()
        assert rolls(ida) == [1, 0]


def test_after_a_restore_the_story_is_that_of_the_restored_game(tmp_path, phone):
    game, backup = tmp_path / "games.db", tmp_path / "backup.db"
    with LiveServer(tmp_path) as server, Client(server.url) as referee:
        ida = referee.create_game("meyer", name="Ida")
        phone.join(f"{server.url}/#/{ida.game.id}", "Bo")
        ida.start(first_seat=0)
        ida.play(Roll())
        copy_database(game, backup)
        phone.sees(ida.play(Call(value=54)).game.version)

        phone.page.context.set_offline(True)
        server.kill()
        copy_database(backup, game)
        server.start()
        ida.refresh()
        ida.play(Call(value=41))
        phone.page.context.set_offline(False)

        expect(phone.page.locator(".story li")).to_have_text(
            ["Ida rolled the dice.", "Ida called 41."]
        )


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def test_a_table_that_goes_while_a_change_waits_for_it_can_be_left(live, referee, phone):
    phone.page.route_web_socket("**/socket", lambda socket: None)
    phone.set_up(live.url, "Meyer", "Ida")
    phone.open_table()
    phone.page.route("**/events?*", lambda route: route.abort())
    referee.join_game(phone.game_id, name="Bo")
    with phone.page.expect_response("**/bots"):
        phone.tap("Add a bot")  # It cannot be drawn before Bo's arrival has been.
    phone.page.get_by_role("switch", name="Lock the table").tap()

    with Backend(live.url, secret_key="sk_test") as backend:
        backend.delete_game(phone.game_id)
    phone.page.locator(".trouble").get_by_role("link").tap()

    expect(phone.text("Have a code?")).to_be_visible()


@pytest.mark.parametrize(
    "frame",
    [
        '{"message": "Internal server error"}',
        "Bad Gateway",
        '{"type": "error", "problem": {"code": "rate_limited", "status": 429}}',
    ],
)
def test_a_socket_that_is_refused_is_given_up_for_a_poll_and_a_new_one(live, referee, phone, frame):
    def refuse(socket):
        def answer(message):
            socket.send(frame)
            phone.page.evaluate("window.refusals = (window.refusals ?? 0) + 1")

        socket.on_message(answer)

    phone.page.route_web_socket("**/socket", refuse)
    ida = referee.create_game("meyer", name="Ida")
    phone.join(f"{live.url}/#/{ida.game.id}", "Bo")
    ida.start(first_seat=0)

    # Well before the half minute after which any silent socket is checked.
    phone.page.wait_for_function("() => window.refusals >= 3", timeout=20_000)
    expect(phone.heading("Table code")).to_be_hidden()
