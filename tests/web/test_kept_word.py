"""What the page says of a profile is so, and what the player has confirmed is done."""

import re

import pytest
from playwright.sync_api import expect

from meyer_sdk import Unauthorized

pytestmark = pytest.mark.phone(slow=True)


@pytest.fixture
def bo(live, referee, phone):
    """Bo's profile as his other phone has it. This one shows it too."""
    bo = referee.create_profile(name="Bo")
    phone.store(live.url, ["profile", ""], referee.sign_in(bo.link_code().code).token)
    phone.page.goto(f"{live.url}/#/profile")
    expect(name(phone)).to_have_value("Bo")
    return bo


def name(phone):
    return phone.page.get_by_label("Your name")


def told(phone, text):
    expect(phone.page.locator("#toast")).to_contain_text(text)


def confirm_offline_and_go_home(phone, *taps):
    phone.page.context.set_offline(True)
    for label in taps:
        phone.tap(label)
    phone.link("All games").tap()
    expect(phone.text("has not got through yet")).to_be_visible()
    phone.page.context.set_offline(False)
    expect(phone.text("Have a code?")).to_be_visible()


def search(phone, url):
    phone.page.goto(f"{url}/#/quick/snyd")
    phone.tap("Play now")
    expect(phone.page.get_by_role("timer")).to_be_visible()


def test_a_signed_out_phone_does_not_say_that_it_deleted_the_profile(bo, phone):
    bo.sign_out_others()
    phone.tap("Delete my data")
    phone.tap("Delete for good")
    told(phone, "could not delete your profile")

    phone.tap("Delete my data")
    expect(phone.page.get_by_role("dialog")).to_contain_text("none is deleted")
    phone.tap("Clear")
    told(phone, "No profile was deleted")
    assert bo.refresh().name == "Bo"


def test_a_signed_out_phone_is_shown_the_way_back_and_not_told_saved(bo, phone):
    bo.sign_out_others()
    phone.tap("Save")
    told(phone, "you can fetch it under Profile")
    expect(phone.button("Move to another phone")).to_be_hidden()


def test_saved_means_that_the_name_on_the_screen_is_the_profiles(bo, phone):
    bo.rename("Bodil")
    phone.tap("Save")
    told(phone, "Saved")
    assert bo.refresh().name == "Bo"


def test_a_name_that_was_not_saved_is_not_used(bo, phone):
    name(phone).fill("Bo the Fool")
    phone.link("All games").tap()
    phone.page.get_by_role("link", name=re.compile("^Snyd")).tap()
    phone.open_table()
    assert bo.refresh().name == "Bo"


def test_leaving_offline_is_done_though_the_page_changes(table, phone):
    ida = table()
    confirm_offline_and_go_home(phone, "Menu", "Leave the table", "Leave")
    assert ida.refresh().players[1].left


@pytest.mark.parametrize(
    "taps", [("Sign out my other phones", "Sign out"), ("Delete my data", "Delete for good")]
)
def test_signing_out_or_deleting_offline_is_done_though_the_page_changes(bo, phone, taps):
    confirm_offline_and_go_home(phone, *taps)
    with pytest.raises(Unauthorized):
        bo.refresh()


@pytest.mark.parametrize("taps", [(), ("Cancel",)])
def test_going_back_ends_a_search_even_offline(live, bo, phone, taps):
    phone.page.goto(f"{live.url}/#/quick/snyd")
    phone.page.get_by_role("switch", name="Bots take the empty seats").uncheck()
    search(phone, live.url)
    expect(phone.text("At 0:00, the game starts if there are at least two")).to_be_visible()
    confirm_offline_and_go_home(phone, *taps)
    assert not [entry for entry in bo.games() if entry.handle]


def test_the_waiting_room_says_that_bots_will_come_and_give_no_rating(live, bo, phone):
    search(phone, live.url)
    expect(phone.text("At 0:00, bots take the empty seats.")).to_be_visible()
    expect(phone.text("against bots alone is not rated")).to_be_visible()


def test_a_profile_that_a_fetched_one_replaced_can_be_had_back_and_deleted(referee, bo, phone):
    bo.create_game("meyer")
    eva = referee.create_profile(name="Eva")
    phone.tap("Fetch my profile")
    phone.page.get_by_label("The code from your old phone").fill(eva.link_code().code)
    phone.tap("Fetch")
    phone.link("Profile").tap()
    phone.tap("Switch to “Bo”")
    expect(phone.listed("In progress")).to_have_count(1)

    phone.link("Profile").tap()
    phone.tap("Delete my data")
    expect(phone.page.get_by_role("dialog")).to_contain_text("“Eva” stays")
    phone.tap("Delete for good")

    told(phone, "has been deleted")
    with pytest.raises(Unauthorized):
        bo.refresh()
    phone.link("Profile").tap()
    phone.tap("Switch to “Eva”")
    told(phone, "Welcome back, Eva")
