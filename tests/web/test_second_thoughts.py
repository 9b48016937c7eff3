"""A second tap, or a yes to a question, does only what the player meant by it."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import started

DOUBTING_MS = 800


@pytest.fixture
def hosted(live, referee, phone):
    """Ida, on the phone, is host to three bots."""
    ida = referee.create_game("meyer", name="Ida")
    for name in ("Bo", "Liv", "Emil"):
        ida.add_bot(name=name)
    phone.take_over(live.url, ida)
    return ida


@pytest.mark.phone(slow=True)
def test_two_taps_on_the_arrow_before_any_answer_move_a_player_one_place(hosted, phone):
    spot = phone.spot(phone.button("Move Emil up"))
    held = []
    phone.page.route(f"**/games/{hosted.game.id}", lambda route: held.append(route))
    with phone.page.expect_request(f"**/games/{hosted.game.id}"):
        phone.page.touchscreen.tap(**spot)
    phone.page.touchscreen.tap(**spot)
    phone.page.unroute_all()

    phone.tap("Start the game")

    expect(phone.page.locator(".play")).to_be_visible()
    assert hosted.refresh().order == [0, 1, 3, 2]


def test_a_second_tap_on_house_rules_does_not_hit_what_the_page_jumps_to(hosted, phone):
    rules = phone.page.locator("summary")
    rules.tap()
    # Closing them shortens the page, which brings Emil's row down to where they are.
    spot = rules.evaluate(
        """rules => {
            const top = (piece) => piece.getBoundingClientRect().top + scrollY;
            const remove = document.querySelector("[aria-label='Remove Emil']");
            rules.parentElement.open = false;
            const y = top(remove) + 20 - (document.documentElement.scrollHeight - innerHeight);
            rules.parentElement.open = true;
            scrollTo(0, top(rules) + 15 - y);
            return { x: remove.getBoundingClientRect().left + 20, y };
        }"""
    )
    phone.page.touchscreen.tap(**spot)
    expect(phone.page.locator("details")).not_to_have_attribute("open", "")

    phone.tap_hastily(spot, DOUBTING_MS)

    assert phone.was_ignored()
    assert len(hosted.refresh().players) == 4


def test_a_second_tap_on_cancel_starts_no_new_search(live, phone):
    phone.set_up(live.url, "Snyd", "Ida")
    phone.link("Quick game").tap()
    phone.tap("Play now")
    spot = phone.spot(phone.button("Cancel"))
    # However slow the machine, the next screen is there as soon as Cancel has been tapped.
    phone.page.evaluate("const now = performance.now(); performance.now = () => now")
    phone.page.touchscreen.tap(**spot)
    expect(phone.button("Play now")).to_be_visible()

    phone.tap_hastily(spot, DOUBTING_MS)

    assert phone.was_ignored()
    assert len(phone.posts("/quick-games")) == 1


@pytest.mark.parametrize(
    "taps", [["Menu", "Leave the table"], ["Remove Carla"], ["Change the rules"]]
)
def test_a_question_about_the_lobby_goes_when_the_game_starts(live, referee, phone, taps):
    ida = referee.create_game("meyer", name="Ida", settings={"anyone_starts": True})
    carla = referee.join_game(ida.game.id, name="Carla")
    phone.take_over(live.url, ida)
    for name in taps:
        phone.tap(name)
    expect(phone.page.get_by_role("dialog")).to_be_visible()

    carla.start(first_seat=1)

    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_the_question_about_leaving_goes_when_the_game_ends(table, phone):
    ida = table(first_seat=0)
    phone.tap("Menu")
    phone.tap("Leave the table")
    expect(phone.button("Leave")).to_be_visible()
    ida.leave()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    expect(phone.heading("You won!")).to_be_visible()


def test_the_last_person_playing_is_asked_before_the_bots_take_over(live, referee, phone):
    ida, bo = started(referee, settings={"bot_delay_seconds": 0})
    bo.set_away()
    phone.take_over(live.url, ida)
    phone.tap("Menu")
    phone.tap("Let a bot play for me")
    expect(phone.page.get_by_role("dialog")).to_contain_text("may finish the game at once")
    assert not ida.refresh().players[0].away

    phone.tap("Let them play")

    expect(phone.listed("Places")).to_have_count(2)
