"""What players are told before a game, after it, and between the games of an evening."""

import re

import pytest
from playwright.sync_api import expect

from meyer_sdk.meyer import Call, Lift, Roll
from tests.support.playing import play, started
from tests.web.phone import SMALL_SCREENS

LONG_NAMES = ["Anne-Marie Christensen", "Frederik Skovgaard-Holm", "Marie-Louise Østergaard"]
SMALL_AND_DANISH = pytest.mark.phone(locale="da-DK", viewport=SMALL_SCREENS[0])


def quick_game(live, referee, phone, ruleset, players=2):
    """Gives the seats of Ida, whose profile is on the phone, and of those whom she has met."""
    profiles = [referee.create_profile(name=name) for name in ["Ida", "Bo", "Liv"][:players]]
    seats = [profile.quick_game(ruleset, players=players, bots=False) for profile in profiles]
    phone.store(live.url, ["profile", ""], profiles[0].token)
    phone.take_over(live.url, seats[0])
    return seats


def long_named(referee, **game):
    host = referee.create_game("meyer", name=LONG_NAMES[0], **game)
    return [host, *(referee.join_game(host.game.id, name=name) for name in LONG_NAMES[1:])]


def open_seat(live, phone, seat):
    phone.store(live.url, ["token", seat.game.id], seat.token)
    phone.page.goto(f"{live.url}/#/{seat.game.id}")


def hears(phone, seat, reaction, text):
    """Only a socket that has subscribed hears a reaction, so it is sent until one does."""
    bubble = phone.page.locator(".reactions p", has_text=re.compile(text))
    for _ in range(15):
        seat.react(reaction)
        try:
            return expect(bubble).to_be_visible(timeout=2500)
        except AssertionError:
            continue
    raise AssertionError(f"{text} was not heard.")


def test_brede_mette_has_three_seconds_to_add_until_the_host_changes_that(live, referee, phone):
    phone.store(live.url, ["setup", "brede_mette"], {"options": {}, "settings": {"advice": True}})
    phone.set_up(live.url, "Brede Mette", "Ida")
    phone.open_table()
    assert referee.get_game(phone.game_id).settings.add_seconds == 3

    phone.tap("Change the rules")
    phone.choose("None")
    phone.tap("Save")

    expect(phone.page.locator("details .setting", has_text="Time to add")).to_contain_text("None")
    assert referee.get_game(phone.game_id).settings.add_seconds == 0


def test_the_rematch_of_a_quick_game_keeps_the_time_to_add(live, referee, phone):
    _, bo = quick_game(live, referee, phone, "brede_mette")
    bo.leave()
    phone.tap("Rematch")
    expect(phone.heading("Table code")).to_be_visible()
    settings = referee.get_game(phone.game_id).settings
    assert (settings.add_seconds, settings.anyone_starts) == (3, True)


def test_a_game_can_end_when_the_first_is_out(live, referee, phone):
    phone.set_up(live.url, "Meyer", "Ida")
    phone.choose("The first is out")
    phone.open_table()
    assert referee.get_game(phone.game_id).options.until == "first_is_out"


def test_the_result_says_who_buys_the_round(live, referee, phone):
    options = {"lives": 1, "until": "first_is_out"}
    ida, bo, _ = started(referee, players=3, options=options, script={"dice": [5, 4]})
    play(ida, Roll(), Call(value=54))
    play(bo, Lift())
    phone.take_over(live.url, ida)
    expect(phone.page.locator(".result")).to_contain_text("Bo is out, and buys the round.")


def test_a_rematch_that_another_has_asked_for_is_seen_without_scrolling(live, referee, phone):
    ida, bo = started(referee, options={"lives": 1}, script={"dice": [5, 4]})
    play(ida, Roll(), Call(value=54))
    play(bo, Lift())
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.take_over(live.url, ida)
    bo.rematch()
    expect(phone.button("Join the rematch")).to_be_in_viewport(ratio=1)


def test_guests_are_told_which_rule_changed_and_who_goes_first(live, referee, new_phone):
    ida, bo = new_phone(), new_phone()
    ida.set_up(live.url, "Meyer", "Ida")
    bo.join(ida.open_table(), "Bo")
    expect(bo.text("The game decides who goes first.")).to_be_visible()
    ida.tap("Change the rules")
    ida.tap("Fewer")
    ida.tap("Save")
    expect(bo.listed("Changed since you sat down")).to_have_text(["Lives: 5"])

    ida.page.get_by_label("Who starts").select_option(label="Bo")

    expect(bo.text("You go first")).to_be_visible()
    expect(bo.listed("Changed since you sat down").first).to_have_text("Lives: 5")
    expect(bo.button("Start without waiting")).to_be_hidden()
    ida.page.get_by_label("Who starts").select_option(label="Let the game decide")
    expect(bo.button("Start without waiting")).to_be_visible()


def test_a_leaver_is_told_from_one_on_a_break_and_only_one_is_last(live, referee, phone):
    ida, bo, eva, fourth = started(referee, players=4, settings={"bot_delay_seconds": 30})
    phone.take_over(live.url, ida)
    bo.set_away()
    eva.leave()
    expect(phone.listed("Players").locator(".how")).to_have_text(["", "bot plays", "has left", ""])
    phone.tap("Menu")
    phone.tap("Leave the table")
    expect(phone.page.get_by_role("dialog")).to_contain_text("below all who stay")

    bo.leave()
    fourth.leave()

    expect(phone.text("did not play to the end")).to_contain_text("The first to go is last.")
    expect(phone.text("last place")).to_have_count(0)


def test_whoever_runs_out_of_time_is_told_that_they_lost(table, phone):
    table(settings={"turn_seconds": 2, "forfeit_after": 1})
    expect(phone.heading("You lost")).to_be_visible()
    expect(phone.text("You lost on time")).to_be_visible()
    assert phone.page.locator("#toast").inner_text() == ""


@pytest.mark.parametrize("players", [2, 3])
def test_whoever_is_gone_from_a_quick_game_sees_their_rating_and_can_look_again(
    live, referee, phone, players
):
    ida, *_ = quick_game(live, referee, phone, "meyer", players)
    ida.leave()
    expect(phone.text("You left the table")).to_be_visible()
    expect(phone.text("Your rating")).to_have_text(re.compile(r"is now 1[34]\d\d-\d+"))
    assert phone.misfits() == []
    phone.link("Find another opponent").tap()
    expect(phone.button("Play now")).to_be_visible()


def test_whoever_is_removed_from_a_table_without_spectators_is_offered_no_seat(
    live, referee, phone
):
    ida = referee.create_game("meyer", name="Ida", settings={"spectators": False})
    link = f"{live.url}/#/{ida.game.id}"
    phone.join(link, "Bo")
    for name in ("Menu", "Leave the table", "Leave"):
        phone.tap(name)
    expect(phone.text("Have a code?")).to_be_visible()
    phone.join(link, "Bo")

    ida.remove_player(2)

    expect(phone.text("You no longer have a seat")).to_be_visible()
    expect(phone.button("Sit down")).to_be_hidden()


@SMALL_AND_DANISH
def test_the_evenings_score_is_in_sight_and_keeps_whoever_sits_out(live, referee, phone):
    seats = long_named(referee, options={"lives": 1}, settings={"bot_delay_seconds": 0})
    for game in range(3):
        if game:
            seats = [seat.rematch() for seat in seats[:2]]
        seats[0].start()
        for leaver in seats[2:]:
            leaver.leave()
        for seat in seats[:2]:
            seat.set_away()
        while not seats[0].game.result:
            seats[0].wait_for_turn(timeout=30)
    score = phone.page.get_by_role("table", name="Aftenens stilling")

    for seat in (seats[0], seats[0].rematch()):
        open_seat(live, phone, seat)
        expect(score.get_by_role("rowheader", name=LONG_NAMES[2])).to_be_visible()
        expect(score.get_by_role("rowheader")).to_have_count(3)
        expect(score).to_be_in_viewport(ratio=0.99)
        assert phone.misfits() == []


def test_reactions_pass_between_the_result_and_the_rematchs_lobby(live, referee, phone):
    ida, bo = started(referee, options={"lives": 1}, script={"dice": [5, 4]})
    play(ida, Roll(), Call(value=54))
    play(bo, Lift())
    phone.take_over(live.url, bo)
    again = ida.rematch()
    hears(phone, again, "hurry", "Ida.*Hurry up")

    phone.tap("Join the rematch")

    expect(phone.heading("Table code")).to_be_visible()
    expect(phone.button("React")).to_be_visible()
    hears(phone, ida, "well_played", "Ida.*Well played")
    phone.sees(again.start(first_seat=0).game.version)


@SMALL_AND_DANISH
def test_reactions_cover_neither_the_table_nor_the_latest_line(live, referee, phone):
    seats = long_named(referee)
    seats[0].start(first_seat=0)
    play(seats[0], Roll(), Call(value=54))
    open_seat(live, phone, seats[1])
    phone.sees(seats[0].game.version)

    hears(phone, seats[0], "well_played", "Godt spillet")

    bubble, stage, story = phone.page.evaluate(
        """[".reactions p", ".stage", ".story li:last-child"]
            .map(piece => document.querySelector(piece).getBoundingClientRect().toJSON())"""
    )
    assert stage["bottom"] <= bubble["top"] < bubble["bottom"] <= story["top"]
