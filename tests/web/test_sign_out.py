"""Signing out one's other phones, in the middle of a game."""

import pytest
from playwright.sync_api import expect

SIGNED_OUT = "this phone cannot play on"


@pytest.fixture
def lost(new_phone):
    return new_phone()


@pytest.fixture
def ida(live, table, phone, lost):
    """Ida's seat against Bo, who is to roll, and has the game open on two phones."""
    ida = table()
    phone.page.goto(f"{live.url}/#/profile")
    phone.tap("Move to another phone")
    code = phone.page.get_by_role("dialog").locator(".code").inner_text()
    lost.page.goto(f"{live.url}/#/profile")
    lost.tap("Fetch my profile")
    lost.page.get_by_label("The code from your old phone").fill(code)
    lost.tap("Fetch")
    lost.listed("In progress").tap()
    expect(lost.button("Roll")).to_be_visible()
    phone.page.goto(f"{live.url}/#/{ida.game.id}")
    expect(phone.button("Roll")).to_be_visible()
    return ida


def sign_out_others(phone, url):
    """In a tab of its own, so that the phone's table stays open."""
    table, phone.page = phone.page, phone.page.context.new_page()
    phone.page.goto(f"{url}/#/profile")
    phone.tap("Sign out my other phones")
    phone.tap("Sign out")
    expect(phone.page.get_by_text("Your other phones are signed out.")).to_be_visible()
    phone.page.close()
    phone.page = table


def lookups(phone):
    return sum("/me/games" in request.url for request in phone.requests)


def test_an_open_table_plays_on_and_the_other_phone_says_why_it_cannot(live, ida, phone, lost):
    sign_out_others(phone, live.url)

    expect(lost.page.get_by_role("alert").filter(has_text=SIGNED_OUT)).to_be_visible()
    expect(lost.button("Roll")).to_be_hidden()
    phone.sees(ida.refresh().version)
    phone.tap("Roll")
    expect(phone.button("Call 32")).to_be_visible()

    before = lookups(phone)
    phone.page.reload()
    expect(phone.button("Call 32")).to_be_visible()
    assert lookups(phone) == before, "The new token was stored."


def test_the_same_holds_for_phones_that_open_the_table_afterwards(live, ida, phone, lost):
    for each in (phone, lost):
        each.page.goto("about:blank")
    sign_out_others(phone, live.url)
    for each in (phone, lost):
        each.page.goto(f"{live.url}/#/{ida.game.id}")

    expect(lost.text(SIGNED_OUT)).to_be_visible()
    phone.tap("Roll")
    expect(phone.button("Call 32")).to_be_visible()
    expect(phone.page.locator("#toast")).to_be_empty()


def test_a_game_that_had_finished_still_gives_a_rematch(live, ida, phone, lost):
    ida.leave()
    expect(phone.heading("You won!")).to_be_visible()
    sign_out_others(phone, live.url)

    phone.tap("Rematch")

    expect(phone.heading("Table code")).to_be_visible()
