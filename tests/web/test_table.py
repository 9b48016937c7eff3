"""What a player sees and can do during play."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from meyer_sdk.brede_mette import Lead
from meyer_sdk.snyd import Bid
from meyer_server.games import RULESETS


def test_dice_show_only_while_the_cup_is_held(table, phone):
    table(script={"dice": [5, 3]})
    phone.tap("Roll")
    cup = phone.button("Hold to peek. Your dice: 5, 3")
    cup.hover()
    expect(cup.locator(".dice")).to_be_hidden()
    expect(phone.text("You rolled 53")).to_have_count(0)

    phone.page.mouse.down()
    expect(cup.locator(".dice")).to_be_visible()
    assert [die.locator("i").count() for die in cup.locator(".die").all()] == [5, 3]

    phone.page.mouse.up()
    expect(cup.locator(".dice")).to_be_hidden()


def test_a_bot_is_offered_for_a_slow_player_from_the_time_that_the_referee_gives(table, phone):
    ida = table(first_seat=0)
    offer = phone.button(re.compile(r"Let a bot play for \WIda"))
    expect(offer).to_have_count(0)

    game = ida.game.model_dump(mode="json") | {"you": 1, "legal_moves": []}
    game["turn"]["since"] = (ida.game.turn.since - timedelta(minutes=2)).isoformat()
    phone.page.route(f"**/v1/games/{ida.game.id}", lambda route: route.fulfill(json=game))
    phone.page.reload()
    expect(phone.text(re.compile(r"In 24 hrs? you can let a bot play for \WIda"))).to_be_visible()
    expect(offer).to_have_count(0)

    game["turn"]["away_from"] = game["turn"]["since"]
    phone.page.reload()
    expect(offer).to_be_visible()


def test_one_who_lost_on_time_is_not_said_to_have_left(table, phone):
    table(first_seat=0, settings={"turn_seconds": 2, "forfeit_after": 1})
    expect(phone.listed("Places").filter(has_text="Ida")).to_contain_text("lost on time")


def test_a_bid_is_a_count_and_a_face_and_always_a_raise(table, phone):
    ida = table("snyd", first_seat=0)
    ida.play(Bid(count=3, face=4))
    expect(phone.button("Bid 3 fives")).to_be_visible()
    expect(phone.button("Fewer")).to_be_disabled()
    phone.choose("twos")
    expect(phone.button("Bid 4 twos")).to_be_visible()
    phone.tap("More")
    phone.tap("Bid 5 twos")

    bid = ida.wait_for_turn(timeout=30).state.bid
    assert (bid.count, bid.face) == (5, 2)


def test_cards_are_tapped_to_beat_and_to_lead_several(table, phone):
    deck = ["9C", "2D", "3D", "10C", "5H", "5S", "4D", "6D", "7D"]
    ida = table("brede_mette", first_seat=0, script={"deck": deck})
    ida.play(Lead(cards=["9C"]))
    expect(phone.button("Pick up")).to_be_visible()
    expect(phone.button("5 of hearts")).to_be_disabled()

    phone.tap("10 of clubs")
    phone.page.locator(".pile .target").tap()
    phone.tap("Done")
    phone.tap("5 of hearts")
    phone.tap("5 of spades")
    phone.tap("Lead")

    assert {entry.card for entry in ida.wait_for_turn(timeout=30).state.pile} == {"5H", "5S"}


def test_a_card_picked_for_an_exchange_is_let_go_when_the_pile_is_done(table, phone):
    deck = ["9C", "2D", "3D", "10C", "KC", "5S", "4D", "6D", "7D"]
    ida = table("brede_mette", first_seat=0, script={"deck": deck})
    ida.play(Lead(cards=["9C"]))
    phone.tap("10 of clubs")
    phone.tap("Beat 9 of clubs")
    expect(phone.button("Done")).to_be_enabled()
    phone.tap("king of clubs")
    expect(phone.button("Exchange 10 of clubs")).to_be_visible()

    phone.tap("Done")

    expect(phone.button("Done")).to_be_hidden()
    expect(phone.button("king of clubs")).to_have_attribute("aria-pressed", "false")


def test_a_turn_is_played_by_keyboard(table, phone):
    ida = table()
    press = phone.page.keyboard.press
    phone.button("Roll").press("Enter")
    expect(phone.button("Call 32")).to_be_enabled()
    expect(phone.page.get_by_role("region", name="Your moves")).to_be_focused()

    press("Shift+Tab")
    press("Space")
    expect(phone.page.locator(".cup .dice")).to_be_visible()
    press("Tab")
    expect(phone.button("React")).to_be_focused()
    press("Tab")
    press("ArrowRight")
    press("Tab")
    expect(phone.button("Call 41")).to_be_focused()
    press("Enter")

    assert ida.wait_for_turn(timeout=30).state.call.value == 41


def test_the_clock_runs_by_the_servers_time(table, phone):
    phone.page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=1))
    table(settings={"turn_seconds": 90})
    clock = phone.page.get_by_role("timer")
    seconds = re.compile(r"^[5-8]\d secs?$")
    expect(clock).to_have_text(seconds)
    expect(clock).not_to_have_text(clock.inner_text())
    expect(clock).to_have_text(seconds)


def test_a_player_takes_a_break_comes_back_and_leaves(table, phone):
    ida = table(first_seat=0)
    phone.tap("Menu")
    phone.tap("Let a bot play for me")
    expect(phone.text("A bot is playing for you.")).to_be_visible()
    phone.tap("I'm back")
    expect(phone.button("I'm back")).to_be_hidden()

    phone.tap("Menu")
    phone.tap("Leave the table")
    phone.tap("Leave")

    expect(phone.text("Have a code?")).to_be_visible()
    assert [event.away for event in ida.events() if event.type == "away_changed"] == [True, False]
    assert ida.refresh().players[1].left


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_spectator_sees_sixteen_players_and_nothing_to_play(live, referee, phone, ruleset):
    host = referee.create_game(ruleset, name="Ida")
    for _ in range(15):
        referee.join_game(host.game.id, name="W" * 40)
    host.start(first_seat=0)

    phone.page.goto(f"{live.url}/#/{host.game.id}")

    expect(phone.listed("Players")).to_have_count(16)
    expect(phone.text("You are watching")).to_be_visible()
    expect(phone.page.get_by_role("main").get_by_role("button")).to_have_count(0)
    assert phone.fits()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_cup_shakes_unless_motion_is_reduced(table, phone, motion, moves):
    phone.page.emulate_media(reduced_motion=motion)
    table()
    phone.tap("Roll")
    cup = phone.page.locator("button.cup .leather")
    expect(cup).to_have_css("animation-name", "shake" if moves else "none")
