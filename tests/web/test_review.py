"""Going through a finished game."""

import random
import re

import pytest
from playwright.sync_api import expect

from meyer_sdk.brede_mette import Add, Beat, Done, Exchange, Lead, PickUp, Transfer
from meyer_sdk.meyer import Call, Lift, Roll
from meyer_sdk.snyd import Bid
from meyer_sdk.snyd import Lift as LiftCups
from tests.support.playing import play, play_out, started

RANKS = [*map(str, range(2, 11)), *"JQKA"]
DECK = random.Random(1).sample([rank + suit for rank in RANKS for suit in "CDHS"], 52)


def review_of(live, phone, seat):
    phone.take_over(live.url, seat)
    phone.tap("Go through your moves")
    return phone.page.get_by_role("dialog")


def held(review, caption):
    return review.locator(".holdings li").filter(has_text=re.compile(caption)).get_by_role("img")


def a_lie_found_out(referee, **settings):
    ida, bo = started(referee, options={"lives": 1}, settings=settings, script={"dice": [5, 4]})
    play(ida, Roll(), Call(value=21))  # Nobody calls Meyer on 54.
    play(bo, Lift())
    return ida, bo


def test_the_move_that_mattered_comes_first_with_its_odds_and_its_outcome(live, referee, phone):
    ida, _ = a_lie_found_out(referee)

    review = review_of(live, phone, ida)

    mattered = review.locator(".mattered > li")
    expect(mattered).to_have_text(
        [re.compile("Move 2.*You called Meyer.*0% that the call is true.*would play.*Bo lifted")]
    )
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.tap("See the table")
    expect(held(review, "You had")).to_have_accessible_name("5, 4")
    expect(review.locator(".advice li").first).to_be_in_viewport(ratio=1)
    expect(phone.button("Next move")).to_be_disabled()
    expect(phone.button("Next difference")).to_be_disabled()
    phone.tap("Previous move")
    expect(review).to_contain_text(re.compile("Move 1 of 2.*You rolled 54.*The expert agrees"))
    phone.tap("Overview")
    expect(mattered).to_have_count(1)


@pytest.mark.parametrize("reveal", [True, False])
def test_a_move_shows_the_call_and_unless_it_is_secret_the_cup(live, referee, phone, reveal):
    _, bo = a_lie_found_out(referee, reveal=reveal)
    review = review_of(live, phone, bo)

    phone.tap("Next move")

    expect(review.get_by_label("The table as it stood")).to_contain_text(re.compile("says.*Meyer"))
    expect(review.locator(".played")).to_contain_text("that you win the lift")
    expect(held(review, "Under the cup")).to_have_count(int(reveal))
    expect(review.get_by_role("img", name="5, 4")).to_have_count(int(reveal))


def test_snyd_shows_everyones_dice(live, referee, phone):
    ida, bo = started(referee, "snyd", options={"dice": 1}, script={"dice": [6, 6, 2, 2, 3, 5]})
    dice = [", ".join(map(str, seat.game.state.dice)) for seat in (ida, bo)]
    play(ida, Bid(count=2, face=6))
    play(bo, LiftCups())
    review = review_of(live, phone, bo)

    phone.tap("Next move")

    expect(held(review, "Ida. had")).to_have_accessible_name(dice[0])
    expect(held(review, "You had")).to_have_accessible_name(dice[1])
    expect(phone.listed("How the round ended").first).to_contain_text("You lifted")


def test_brede_mette_shows_the_trump_and_the_pile(live, referee, phone):
    # Ida gets the first three, Bo the next three, and the seventh makes diamonds trumps.
    deck = ["9C", "2D", "3D", "10C", "9H", "5S", "4D"]
    ida, bo = started(referee, "brede_mette", script={"deck": deck})
    play(ida, Lead(cards=["9C"]))
    play(bo, PickUp())
    ida.leave()
    review = review_of(live, phone, bo)

    phone.tap("See the table")

    expect(review.get_by_role("img", name="diamonds", exact=True)).to_be_visible()
    expect(review.get_by_label("The pile").get_by_role("img", name="9 of clubs")).to_be_visible()
    expect(held(review, "Ida. had").first).to_have_accessible_name("2 of diamonds")


def test_brede_mette_shows_the_other_hand_after_each_kind_of_move(live, referee, phone):
    hands, stock = ["5C", "8H", "9H", "5S", "5D", "3H"], ["6H", "7S", "8S", "2C", "3C", "4C"]
    ida, bo = started(referee, "brede_mette", script={"deck": [*hands, "4D", *stock]})
    play(ida, Lead(cards=["5C"]))
    play(bo, Add(cards=["5S"]), Transfer(cards=["5D"]))
    play(ida, PickUp())
    play(bo, Lead(cards=["3H"]))
    play(ida, Beat(card="8H", target="3H"), Lead(cards=["5S"]))
    play(bo, Beat(card="7S", target="5S"), Exchange(card="8S", target="5S"), Done())
    play(bo, Lead(cards=["2C"]))
    play(ida, Beat(card="5C", target="2C"), Lead(cards=["9H"]))
    play(bo, PickUp())
    play(ida, Lead(cards=["6H"]))
    bo.leave()
    review = review_of(live, phone, ida)

    bos_hands = ["5♠ 5♦ 3♥", "3♥ 7♠ 8♠", *["7♠ 8♠ 2♣"] * 2, *["3♣ 4♣ 7♠"] * 2, "3♣ 4♣ 7♠ 9♥"]
    for number, hand in enumerate(bos_hands, 1):
        phone.tap("Next move")
        expect(review).to_contain_text(f"Move {number} of 7")
        expect(held(review, "Bo. had").first).to_be_visible()
        corners = held(review, "Bo. had").locator(".corner").all_text_contents()
        assert sorted(corner[:2] for corner in corners) == sorted(hand.split())


@pytest.mark.parametrize("order", [1, -1])
def test_two_beats_are_no_difference_in_either_order(live, referee, phone, order):
    deck = ["5C", "5H", "3D", "6C", "6H", "KS", "4D"]
    ida, bo = started(referee, "brede_mette", script={"deck": deck})
    play(ida, Lead(cards=["5C", "5H"]))
    play(bo, *[Beat(card="6C", target="5C"), Beat(card="6H", target="5H")][::order])
    ida.leave()

    expect(review_of(live, phone, bo)).to_contain_text("otherwise in 0 of 2 moves")


def test_a_long_game_costs_one_question_a_move_and_shows_the_hands_as_they_were(
    live, referee, phone
):
    ida, bo = started(referee, "brede_mette", script={"deck": DECK})
    play_out([ida, bo], random.Random(1), moves=70)
    bo.leave()
    review = review_of(live, phone, ida)

    summary = review.get_by_text(re.compile(r"otherwise in \d+ of \d+ moves")).inner_text()
    differences, moves = map(int, re.findall(r"\d+", summary))
    assert review.locator(".mattered > li").count() <= 3 < differences
    assert sum("/advice?" in request.url for request in phone.requests) == moves

    review.locator(".mattered").get_by_role("button").first.tap()
    expect(held(review, "Bo. had").first).to_be_visible()
    counted = review.locator(".seat:not([data-you]) .tally").get_attribute("aria-label")
    expect(held(review, "Bo. had")).to_have_count(int(counted.split()[0]))


def test_the_next_difference_is_found_however_far_off_it_is(live, referee, phone):
    ida, bo = started(referee, "brede_mette", settings={"advice": True}, script={"deck": DECK})
    made = 0
    while made < 22 or len(ida.refresh().legal_moves) < 2 or ida.game.turn.seat != ida.seat:
        mover = [ida, bo][ida.refresh().turn.seat]
        play(
            mover,
            mover.advice().advice[0].move if mover is ida else mover.refresh().legal_moves[-1],
        )
        made += mover is ida
    advised = ida.advice().advice[0].move
    play(ida, next(move for move in reversed(ida.game.legal_moves) if move != advised))
    bo.leave()
    review = review_of(live, phone, ida)

    phone.tap("Next difference")

    expect(review).to_contain_text(f"Move {made + 1} of {made + 1}")


@pytest.mark.parametrize("address", ["**/v1/**/events*", "**/v1/**/advice*"])
def test_an_error_is_shown_in_the_sheet_and_costs_no_move(live, referee, phone, address):
    ida, _ = a_lie_found_out(referee)
    phone.take_over(live.url, ida)
    expect(phone.text("lied")).to_be_visible()

    phone.meet_login_page(address)
    phone.tap("Go through your moves")

    review = phone.page.get_by_role("dialog")
    expect(review.get_by_role("alert")).to_contain_text("other than the referee")
    expect(review).to_contain_text("in 1 of 2 moves")
