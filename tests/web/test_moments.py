"""Each lift, toast and rethrow is shown in its turn, and says who lost what, and why."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from meyer_sdk.meyer import Call, Lift, Pass, Roll, RollBlind
from meyer_sdk.snyd import Bid
from tests.support.playing import started

NOW = datetime.now(UTC)


@pytest.fixture(autouse=True)
def _time_stands_still(phone):
    phone.page.clock.set_fixed_time(NOW)


def reveal(phone):
    return phone.page.locator(".reveal")


def says(locator, *phrases):
    """In this order. A name comes between invisible marks."""
    pattern = ".*".join(r"\W*".join(map(re.escape, phrase.split())) for phrase in phrases)
    expect(locator).to_contain_text(re.compile(pattern))


@pytest.fixture
def three(live, referee, phone):
    """Ida and Eva play through the SDK, in that order, before Bo on the phone."""

    def three(ruleset, **game):
        ida = referee.create_game(ruleset, name="Ida", **game)
        eva = referee.join_game(ida.game.id, name="Eva")
        phone.join(f"{live.url}/#/{ida.game.id}", "Bo")
        ida.start(first_seat=0)
        phone.sees(ida.game.version)
        return ida, eva

    return three


def play(seat, *moves):
    seat.refresh()
    for move in moves:
        seat.play(move)


def test_lifts_that_come_all_at_once_are_shown_one_by_one(live, referee, phone):
    ida = referee.create_game(
        "meyer", name="Ida", options={"lives": 3}, settings={"bot_delay_seconds": 0}
    )
    ida.add_bot()
    ida.set_away(True)
    phone.page.goto(f"{live.url}/#/{ida.game.id}")
    expect(phone.listed("Players")).to_have_count(2)
    ida.start()
    expect(phone.listed("Places")).to_have_count(2)
    lifts = [event.lift for event in ida.events() if event.type == "cup_lifted"]
    assert len(lifts) > 1

    for lift in lifts[:-1]:
        expect(phone.button(f"Skip all {len(lifts) - lifts.index(lift)}")).to_be_visible()
        expect(reveal(phone).get_by_role("img", name="{}, {}".format(*lift.dice))).to_be_visible()
        phone.tap("Carry on")

    expect(phone.button("Carry on")).to_be_hidden()
    expect(reveal(phone).get_by_role("img", name="{}, {}".format(*lifts[-1].dice))).to_be_visible()


def test_each_of_many_lifts_in_one_update_has_its_own_outcome(live, referee, phone):
    ida = referee.create_game("snyd", name="Ida", settings={"bot_delay_seconds": 0})
    ida.add_bot()
    ida.set_away(True)
    phone.page.goto(f"{live.url}/#/{ida.game.id}")
    expect(phone.listed("Players")).to_have_count(2)
    ida.start()
    expect(phone.listed("Places")).to_have_count(2)

    for lift in [event.lift for event in ida.events() if event.type == "cups_lifted"][:-1]:
        fates = [re.compile("^$" if hand.seat == lift.wrong else "1 die") for hand in lift.hands]
        expect(reveal(phone).get_by_role("list").locator(".share")).to_have_text(
            [re.compile(f"{hand.share}$") for hand in lift.hands]
        )
        expect(reveal(phone).locator(".fate")).to_have_text(fates)
        says(reveal(phone), "The bot for Ida")
        phone.tap("Carry on")


def test_a_lift_passes_by_itself_and_can_be_seen_again(table, phone):
    ida = table(first_seat=0, script={"dice": [2, 1]})
    play(ida, Roll(), Call(value=21))
    phone.tap("Lift")
    says(reveal(phone), "Ida said Meyer", "Bo doubted a true call", "2 lives", "Meyer costs 2")
    expect(phone.listed("Players").first.get_by_role("img", name="4 lives")).to_be_visible()
    expect(phone.button("Roll")).to_be_hidden()

    phone.page.clock.set_fixed_time(NOW + timedelta(seconds=10))
    expect(phone.button("Roll")).to_be_visible()

    phone.tap("See the last lift")
    expect(reveal(phone).get_by_role("img", name="2, 1")).to_be_visible()


def test_a_toast_shows_the_dice_and_the_thrower_though_play_has_gone_on(table, phone):
    ida = table(first_seat=0, options={"on_32": "toast"}, script={"dice": [2, 3, 5, 4]})
    play(ida, Roll(), Roll(), Call(value=54))
    phone.sees(ida.game.version)

    says(reveal(phone), "Ida rolled 32", "Cheers", "Nobody loses a life")
    expect(reveal(phone).get_by_role("img", name="2, 3")).to_be_visible()
    phone.tap("Carry on")
    expect(phone.button("Lift")).to_be_visible()


def test_each_rethrow_is_shown_and_all_can_be_skipped(table, phone):
    table(options={"on_32": "rethrow"}, script={"dice": [2, 3, 3, 2, 2, 3, 5, 4]})
    phone.tap("Roll")
    says(reveal(phone), "Bo rolled 32", "Bo gets a new throw")
    phone.tap("Carry on")
    expect(reveal(phone).get_by_role("img", name="3, 2")).to_be_visible()
    phone.tap("Skip all 2")
    expect(phone.button("Hold to peek. Your dice: 5, 4")).to_be_visible()


@pytest.mark.parametrize(
    ("answer", "story"),
    [
        ([Pass()], ["Ida said 65", "Eva passed it on", "Eva passed on a lie"]),
        ([Roll(), Call(value=65)], ["Eva said 65", "Found 43", "Eva lied"]),
        ([Roll(), RollBlind()], ["Eva said 65", "Found 42", "Eva rolled blind, and too low"]),
    ],
)
def test_a_reveal_says_how_the_loser_came_to_answer_for_a_false_call(three, phone, answer, story):
    ida, eva = three("meyer", options={"blind_roll": True}, script={"dice": [4, 1, 4, 3, 4, 2]})
    play(ida, Roll(), Call(value=65))
    play(eva, *answer)
    phone.tap("Lift")
    says(reveal(phone), "Bo lifted", *story, "1 life", "lower than the call")


def test_a_blind_roll_that_was_passed_on_is_not_called_a_lie(table, phone):
    ida = table(options={"blind_roll": True}, first_seat=0, script={"dice": [4, 1, 4, 3, 4, 2]})
    play(ida, Roll(), Call(value=65))
    phone.tap("Roll")
    phone.tap("Roll blind")
    ida.wait_for_turn(timeout=30)
    ida.play(Pass())
    phone.sees(ida.game.version)
    phone.tap("Lift")
    says(reveal(phone), "Bo said 65", "Ida passed on a blind roll that was too low")


@pytest.mark.parametrize(
    ("ruleset", "opening"), [("meyer", [Roll(), Call(value=65)]), ("snyd", [Bid(count=9, face=4)])]
)
def test_the_last_lift_can_be_seen_after_another_has_opened_the_round(
    three, phone, ruleset, opening
):
    ida, eva = three(ruleset)
    play(ida, *opening)
    play(eva, Lift())
    play([ida, eva][eva.game.turn.seat], *opening)
    phone.tap("Carry on")
    expect(phone.page.locator(".bubble")).to_be_visible()

    phone.tap("See the last lift")

    says(reveal(phone), "Eva lifted")


def test_a_game_until_the_first_is_out_says_who_buys_the_round(three, phone):
    ida, eva = three("meyer", options={"until": "first_is_out", "lives": 1})
    expect(phone.text("The first who is out buys the round")).to_be_visible()
    play(ida, Roll(), Call(value=32))
    play(eva, Lift())
    expect(phone.heading("You won!")).to_be_visible()
    says(reveal(phone), "Eva is out, and buys the round")


@pytest.mark.parametrize(
    ("losers", "stake"),
    [([1], "The first with no dice wins"), ([1, 0, 1, 0], "The last with dice loses")],
)
def test_a_lift_in_snyd_says_what_is_still_at_stake(live, referee, phone, losers, stake):
    options = {"dice": 3, "stairs": False}
    seats = started(referee, "snyd", 3, options=options, script={"dice": [2] * 40})
    for loser in losers:
        while (seat := seats[0].refresh().turn.seat) != loser:
            play(seats[seat], seats[seat].refresh().legal_moves[0])
        play(seats[loser], Bid(count=3, face=6))
        play(seats[seats[loser].game.turn.seat], Lift())
    phone.take_over(live.url, seats[0])
    phone.tap("See the last lift")
    says(reveal(phone), stake)


def test_a_stand_ins_lift_is_not_told_as_the_persons(table, phone):
    # After the highest bid, the bot can only lift.
    ida = table("snyd", first_seat=0, options={"dice": 1}, settings={"bot_delay_seconds": 0})
    phone.tap("Menu")
    phone.tap("Let a bot play for me")
    expect(phone.button("I'm back")).to_be_visible()
    play(ida, ida.refresh().legal_moves[-1])
    says(reveal(phone), "The bot for Bo lifted")


def test_snyd_marks_the_dice_that_counted_and_who_puts_one_away(three, phone):
    ida, eva = three("snyd", options={"dice": 3}, script={"dice": [4, 1, 6, 3, 1, 2, 5, 5, 4]})
    play(ida, Bid(count=2, face=4))
    play(eva, Bid(count=8, face=4))
    phone.tap("Lift")

    # A four and a joker, a stair of three that counts four, and a four.
    says(reveal(phone), "Eva lied", "Everyone but Eva puts a die away")
    expect(reveal(phone).get_by_role("img", name="7 fours")).to_be_visible()
    hands = reveal(phone).get_by_role("listitem")
    marked = [
        [die.locator("i").count() for die in hand.locator("[data-counted]").all()]
        for hand in hands.all()
    ]
    assert [sorted(faces) for faces in marked] == [[1, 4], [1, 2, 3], [4]]
    expect(hands.locator(".fate")).to_have_text(["−1 die", "", "−1 die"])  # noqa: RUF001


def test_going_out_of_snyd_reads_as_winning(three, phone):
    ida, eva = three("snyd", options={"dice": 1}, script={"dice": [4, 5, 6]})
    play(ida, Bid(count=1, face=6))
    play(eva, Lift())
    expect(reveal(phone).get_by_role("img", name="1 six", exact=True)).to_have_count(2)
    says(reveal(phone), "Eva doubted a true bid", "ran out of dice first, and so have won")


def test_brede_mette_ends_with_the_queen(live, referee, phone):
    ida = referee.create_game("brede_mette", name="Ida", settings={"bot_delay_seconds": 0})
    for _ in range(11):
        ida.add_bot("easy")
    ida.set_away(True)
    ida.start()
    phone.page.goto(f"{live.url}/#/{ida.game.id}")
    expect(phone.listed("Places")).to_have_count(12)

    game = ida.refresh()
    (loser,) = game.result.losers
    says(reveal(phone), f"{game.players[loser].name} is Brede Mette")
    expect(reveal(phone).get_by_role("img", name="queen of diamonds")).to_be_visible()
    expect(phone.page.locator(".column .aside")).to_contain_text("queen of diamonds")
