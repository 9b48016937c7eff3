"""The guide and the expert's advice."""

import re

import pytest
from playwright.sync_api import expect

from meyer_sdk.meyer import Call, Roll
from tests.support.playing import play, seated


def questions(phone):
    return sum(bool(re.search("/v1/.*/advice", request.url)) for request in phone.requests)


def test_the_guide_follows_the_tables_house_rules_in_the_lobby_and_in_play(live, referee, phone):
    ida, bo = seated(referee, options={"lives": 3})
    phone.take_over(live.url, bo)
    guide = phone.page.get_by_role("dialog", name="How to play Meyer")
    phone.tap("How to play")
    expect(guide).to_contain_text("3 lives")
    phone.tap("Got it")

    ida.change_table(options={"lives": 4})
    phone.sees(ida.start().game.version)
    phone.tap("How to play")

    expect(guide).to_contain_text("4 lives")
    expect(guide.get_by_role("term").filter(has_text="Lift")).to_be_visible()


def test_the_guide_and_the_odds_come_though_a_login_page_answered_first(table, phone):
    phone.meet_login_page("**/v1/**/guide*")
    phone.meet_login_page("**/odds")
    play(table(first_seat=0), Roll(), Call(value=54))

    phone.tap("Show the odds")
    expect(phone.text("that you win the lift")).to_be_visible()
    phone.tap("How to play")
    expect(phone.heading("What you can do")).to_be_visible()


def test_the_guide_is_offered_before_the_first_game_of_each_kind(live, referee, phone):
    phone.take_over(live.url, referee.create_game("meyer", name="Ida"))
    phone.tap("Learn it")
    expect(phone.heading("What you can do")).to_be_visible()

    phone.take_over(live.url, referee.create_game("snyd", name="Ida"))
    expect(phone.text("New to Snyd?")).to_be_visible()

    phone.take_over(live.url, referee.create_game("meyer", name="Ida"))
    expect(phone.page).to_have_title("Meyer")
    expect(phone.text("New to")).to_have_count(0)


@pytest.mark.parametrize("allowed", [True, False])
def test_the_expert_is_there_among_people_only_if_the_table_allows_it(table, phone, allowed):
    table(settings={"advice": allowed})
    expect(phone.heading("Your turn")).to_be_visible()
    expect(phone.button("Ask the expert")).to_have_count(int(allowed))


def test_the_expert_answers_only_when_asked(live, referee, phone):
    ida = referee.create_game("meyer", name="Ida", script={"dice": [6, 6]})
    ida.add_bot("expert")
    ida.start(first_seat=0)
    ida.play(Roll())
    phone.take_over(live.url, ida)
    expect(phone.button("Ask the expert")).to_be_visible()
    assert questions(phone) == 0

    phone.tap("Ask the expert")

    expect(phone.listed("The expert would play")).to_have_text(["Call 63"])


def test_where_the_expert_varies_its_play_each_move_has_its_share(live, referee, phone):
    ida = referee.create_game("snyd", name="Ida", script={"dice": [3, 1, 6, 1, 5, 1]})
    for _ in range(15):
        ida.add_bot()
    ida.start(first_seat=0)
    phone.take_over(live.url, ida)

    phone.tap("Ask the expert")

    expect(phone.listed("The expert would play")).to_have_text([re.compile(r"^Bid .*\d%$")] * 4)
    expect(phone.text("how often it picks each move")).to_be_visible()
