"""There is time to add to a pile in Brede Mette, and a tap meant for Add does nothing else."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from meyer_sdk.brede_mette import Add, Beat, Lead, PickUp, Transfer
from tests.support.playing import play, started

pytestmark = pytest.mark.phone(slow=True)

# Three each for Ida, Bo and Eva, and clubs are trumps.
DECK = ["7H", "7C", "3D", "7S", "9H", "4D", "7D", "5S", "6S", "2C", "KH", "KS", "AH", "AS"]
# The page would set its clock by the referee's, which no test can stop.
HIDE_THE_DATE = """{
    const { get } = Headers.prototype;
    Headers.prototype.get = function (name) {
        return name === "Date" ? null : get.call(this, name);
    };
}"""


@pytest.fixture
def led(live, referee, phone):
    """Ida has led the 7 of hearts to Bo. The phone's clock stands at that instant."""

    phone.page.add_init_script(HIDE_THE_DATE)

    def led(on_phone, **game):
        seats = started(referee, "brede_mette", 3, script={"deck": DECK}, **game)
        turn = play(seats[0], Lead(cards=["7H"])).game.turn
        phone.page.clock.set_fixed_time(turn.since)
        phone.take_over(live.url, seats[on_phone])
        phone.sees(seats[0].game.version)
        return seats

    return led


def pick(phone, card):
    """Gives the spot where Add then lies."""
    phone.tap(card)
    expect(phone.button("Add")).to_be_enabled()
    return phone.spot(phone.button("Add"))


def test_the_others_see_the_time_to_add_and_which_cards_they_can(led, phone):
    led(2, settings={"add_seconds": 10})
    expect(phone.heading("Time to add")).to_be_visible()
    expect(phone.page.get_by_role("timer", name="Time to add")).to_be_visible()
    expect(phone.page.get_by_title("Can be added")).to_have_accessible_name("7 of diamonds")


def test_the_defender_can_only_add_until_the_pause_is_over_and_then_has_a_whole_turn(led, phone):
    ida, _, _ = led(1, settings={"add_seconds": 10, "turn_seconds": 90})
    turn = ida.game.turn
    expect(phone.text("The others may add cards first")).to_be_visible()
    pick(phone, "7 of spades")
    expect(phone.button("Transfer")).to_be_disabled()
    expect(phone.button("Pick up")).to_be_disabled()

    phone.page.clock.set_fixed_time(turn.open_from + timedelta(seconds=30))

    expect(phone.heading("Your turn")).to_be_visible()
    expect(phone.button("Transfer")).to_be_enabled()
    clock = phone.page.get_by_role("timer", name="Time left")
    expect(clock).to_contain_text("60")
    left = float(clock.evaluate("clock => clock.style.getPropertyValue('--left')"))
    assert left == pytest.approx(60 / 90, abs=0.01)


@pytest.mark.parametrize(
    "answer", [PickUp(), Transfer(cards=["7S"]), Beat(card="9H", target="7H")], ids=lambda m: m.type
)
def test_a_tap_on_add_that_comes_too_late_says_so_and_does_nothing_else(led, phone, answer):
    _, bo, eva = led(2, options={"transfer_to": "next"})
    add = pick(phone, "7 of diamonds")
    version = play(bo, answer).game.version
    expect(phone.text("Too late: you did not get to add 7♦")).to_be_visible()

    phone.page.touchscreen.tap(x=330, y=add["y"])  # Add was as wide as the screen.

    expect(phone.page.locator(".held[aria-pressed=true], .dock[aria-busy=true]")).to_have_count(0)
    assert phone.posts("/moves") == []
    assert eva.refresh().version == version


def test_a_tap_on_add_counts_though_another_added_just_before(led, phone):
    ida, _, eva = led(2)
    add = pick(phone, "7 of diamonds")
    after_a_look = phone.page.evaluate("performance.now() - person.touchedAt + 450")
    phone.sees(play(ida, Add(cards=["7C"])).game.version)

    phone.tap_hastily(add, after_a_look)

    expect(phone.listed("The pile")).to_have_count(3)
    assert "7D" not in eva.refresh().state.hand
    expect(phone.text("Too late")).to_be_hidden()
