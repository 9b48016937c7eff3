"""Each screen says what is so, and offers only what can work."""

import re

import pytest
from playwright.sync_api import expect

from meyer_sdk.meyer import Call, Roll


@pytest.fixture
def played(live, referee, phone):
    """Bo, on the phone, has lost a game to Ida."""

    def played(**settings):
        ida = referee.create_game(
            "meyer", name="Ida", options={"lives": 1}, settings=settings, script={"dice": [5, 4]}
        )
        phone.join(f"{live.url}/#/{ida.game.id}", "Bo")
        ida.start(first_seat=0)
        ida.play(Roll())
        ida.play(Call(value=54))
        phone.tap("Lift")
        ida.wait_for_turn(timeout=30)
        phone.page.reload()
        expect(phone.button("Rematch")).to_be_visible()
        return ida

    return played


def test_a_guest_can_start_when_the_host_has_wandered_off(live, new_phone):
    ida, bo = new_phone(), new_phone()
    ida.set_up(live.url, "Meyer", "Ida")
    bo.join(ida.open_table(), "Bo")
    ida.link("All games").tap()
    expect(ida.listed("In progress")).to_contain_text(["Not started"])

    bo.tap("Start without waiting")
    bo.tap("Start the game")

    expect(bo.page.locator(".play")).to_be_visible()


def test_a_new_host_is_told(live, referee, phone):
    ida = referee.create_game("meyer", name="Ida")
    phone.join(f"{live.url}/#/{ida.game.id}", "Bo")
    ida.leave()
    expect(phone.text("You are now the host.")).to_be_visible()
    expect(phone.button("Add a bot")).to_be_visible()


def test_a_pasted_link_finds_its_table(live, referee, phone):
    code = referee.create_game("meyer", name="Ida").game.id
    phone.page.goto(live.url)
    phone.page.get_by_label("Have a code?").fill(f"Come and play: {live.url}/#/{code} See you!")
    phone.tap("Find table")
    expect(phone.button("Sit down")).to_be_visible()


def test_a_guest_who_is_too_late_is_told_and_watches(live, referee, phone):
    ida = referee.create_game("meyer", name="Ida")
    ida.add_bot()
    phone.page.goto(f"{live.url}/#/{ida.game.id}")
    expect(phone.button("Sit down")).to_be_visible()
    ida.start(first_seat=0)
    expect(phone.page.get_by_text("The game has started. You can watch")).to_be_visible()
    expect(phone.button("Sit down")).to_be_hidden()


def test_a_started_table_without_spectators_stops_offering_a_seat(live, referee, phone):
    ida = referee.create_game("meyer", name="Ida", settings={"spectators": False})
    ida.add_bot()
    ida.start(first_seat=0)
    phone.page.goto(f"{live.url}/#/{ida.game.id}")
    phone.page.get_by_label("Your name").fill("Bo")
    phone.tap("Sit down")
    expect(phone.text("The game has started")).to_be_visible()
    expect(phone.button("Sit down")).to_be_hidden()


def test_a_full_table_says_so_and_a_closed_one_offers_a_new_one(live, referee, phone):
    ida = referee.create_game("meyer", name="Ida", settings={"max_players": 2})
    ida.add_bot()
    phone.page.goto(f"{live.url}/#/{ida.game.id}")
    expect(phone.text("The table is full.")).to_be_visible()
    ida.leave()
    expect(phone.text("The table closed before the game began.")).to_be_visible()
    phone.link("Open a new table").tap()
    expect(phone.button("Open the table")).to_be_visible()


def test_a_rematch_shows_the_score_and_who_has_yet_to_come(played, phone):
    ida = played()
    phone.tap("Rematch")
    expect(phone.text("Yet to come")).to_contain_text("Ida")

    ida.rematch()

    rows = phone.page.get_by_role("table", name="The evening's score").get_by_role("row")
    expect(rows).to_have_text([re.compile("after 1 gameWonLost$"), "Ida10", "Bo01"])
    expect(phone.text("Yet to come")).to_be_hidden()


def test_a_login_page_does_not_take_the_rematch_away(played, phone):
    played()
    phone.meet_login_page("**/rematch")
    phone.tap("Rematch")
    expect(phone.page.locator("#toast")).not_to_be_empty()
    phone.tap("Rematch")
    expect(phone.text("Yet to come")).to_contain_text("Ida")


def test_whoever_is_late_for_a_rematch_watches_it_and_joins_the_next(played, referee, phone):
    ida = played().rematch()
    expect(phone.button("Join the rematch")).to_be_visible()
    liv = referee.join_game(ida.game.id, name="Liv")
    ida.start(first_seat=0)
    expect(phone.text("The rematch has started without you.")).to_be_visible()
    expect(phone.button("Join the rematch")).to_be_hidden()

    phone.link("Watch the rematch").tap()
    liv.leave()
    ida.rematch()
    phone.link("Join the rematch").tap()
    phone.tap("Sit down")

    expect(phone.listed("Players").locator(".name")).to_have_text(["Ida", "Bo"])


def test_whoever_is_late_for_a_rematch_without_spectators_joins_the_next(played, referee, phone):
    ida = played(spectators=False).rematch()
    liv = referee.join_game(ida.game.id, name="Liv")
    ida.start(first_seat=0)
    phone.tap("Join the rematch")
    expect(phone.text("The rematch has started without you")).to_be_visible()
    expect(phone.button("Join the rematch")).to_be_hidden()

    liv.leave()
    ida.rematch()
    phone.tap("Try again")

    expect(phone.listed("Players").locator(".name")).to_have_text(["Ida", "Bo"])
