"""What lies over the table stays true, and hides nothing that matters."""

import pytest
from playwright.sync_api import expect

from meyer_sdk.meyer import Call, Lift, Roll
from tests.support.playing import finished, play, seated, started


def test_an_open_guide_follows_the_rules_and_asks_once_for_each(live, referee, phone):
    ida, bo = seated(referee, options={"lives": 3})
    phone.take_over(live.url, bo)
    phone.tap("How to play")
    guide = phone.page.get_by_role("dialog")
    expect(guide).to_contain_text("3 lives")

    ida.change_table(options={"lives": 4})
    expect(guide).to_contain_text("4 lives")
    ida.start(first_seat=bo.seat)

    expect(phone.page.locator(".dock .help")).not_to_be_empty()
    expect(guide).to_contain_text("4 lives")
    assert sum("/guide?" in request.url for request in phone.requests) == 2


def test_two_views_of_one_lookup_do_not_push_each_other_out(live, phone):
    phone.page.goto(live.url)
    expect(phone.button("How to play").first).to_be_visible()
    fetched = phone.page.evaluate(
        """async () => {
            const { Lookup } = await import("./src/ui/lookup.js");
            const { show, redraw } = await import("./src/ui/page.js");
            const [lookup, fetched] = [new Lookup(), []];
            const ask = (word) => lookup.get([word], () => new Promise(() => fetched.push(word)));
            show(() => [ask("old"), ask("new")]);
            redraw();
            redraw();
            return fetched;
        }"""
    )
    assert fetched == ["old", "new"]


@pytest.mark.parametrize("sheet", ["How to play", "Menu"])
def test_a_sheet_says_when_it_is_your_turn_and_how_long_you_have(live, referee, phone, sheet):
    ida, bo = seated(referee, settings={"turn_seconds": 300})
    phone.take_over(live.url, bo)
    phone.tap(sheet)
    dialog = phone.page.get_by_role("dialog")
    phone.sees(ida.start(first_seat=ida.seat).game.version)
    expect(dialog.get_by_text("It is your turn")).to_have_count(0)

    play(ida, Roll(), Call(value=54))

    expect(dialog.get_by_text("It is your turn")).to_be_in_viewport()
    expect(dialog.get_by_role("timer")).to_be_in_viewport()
    phone.tap("To the table")
    phone.tap("Lift")


@pytest.mark.parametrize("sheet", ["history", "review"])
def test_an_erased_name_goes_from_the_whole_page(live, referee, phone, sheet):
    ida, bo = started(referee, options={"lives": 1}, script={"dice": [5, 4]})
    phone.take_over(live.url, bo)
    play(ida, Roll(), Call(value=21))
    play(bo, Lift())
    expect(phone.button("Rematch")).to_be_visible()
    if sheet == "history":
        phone.tap("Menu")
        phone.tap("The game so far")
    else:
        phone.tap("Go through your moves")
        phone.tap("Next move")
    dialog = phone.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Ida")

    # The first try at new sentences fails, and is not the last.
    phone.meet_login_page("**/v1/**/events*")
    ida.leave(erase=True)

    expect(dialog).to_contain_text("Player 0")
    expect(phone.page.locator("body")).not_to_contain_text("Ida")


def test_an_erased_name_goes_from_the_rematchs_lobby_too(live, referee, phone):
    ida, bo = finished(referee)
    phone.store(live.url, ["token", bo.game.id], bo.token)
    phone.take_over(live.url, bo.rematch())
    expect(phone.page.locator("main")).to_contain_text("Ida")

    ida.leave(erase=True)

    expect(phone.page.locator("main")).to_contain_text("Player 0")
    expect(phone.page.locator("body")).not_to_contain_text("Ida")
