"""The boards teach, keep a secret, hold still, and fit a small phone."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from meyer_sdk.brede_mette import Lead, PickUp
from meyer_sdk.meyer import Call, Pass, Roll
from meyer_sdk.snyd import Bid
from tests.support.playing import play, started

# Ida gets the first three and Bo the next three. Diamonds are trumps.
DECK = ["9C", "2D", "3D", "10C", "9H", "5S", "4D", "6D", "7D"]


def row(phone, move):
    return phone.page.locator(".explained li").filter(has=phone.button(move))


def hold_the_cup(phone):
    phone.page.locator("button.cup").hover()
    phone.page.mouse.down()


def test_whoever_may_lift_sees_the_ranking_and_what_each_choice_risks(table, referee, phone):
    ida = table(first_seat=0, options={"reversed_pairs": True})
    ida.play(Roll())
    ida.play(Call(value=65))

    helps = {move.label: move.help for move in referee.guide("meyer", ida.game.options).moves}
    for move in ("Roll", "Pass", "Lift"):
        expect(row(phone, move)).to_contain_text(helps[move])
    ranking = phone.listed("Low to high")
    assert ranking.all_inner_texts()[-9:] == "65 66 55 44 33 22 31 11 21".split()  # noqa: SIM905
    expect(ranking.and_(phone.page.locator("[aria-current=true]"))).to_have_text("65")


@pytest.mark.parametrize("language", ["en", "da"])
@pytest.mark.parametrize(
    ("ruleset", "opening"),
    [("meyer", [Roll(), Call(value=65)]), ("snyd", [Bid(count=2, face=4)])],
)
def test_the_help_beside_a_move_is_three_lines_at_most(
    live, referee, new_phone, ruleset, opening, language
):
    ida, bo = started(referee, ruleset)
    play(ida, *opening)
    phone = new_phone(locale=language)
    phone.take_over(live.url, bo)
    helps = phone.page.locator(".explained .help")
    expect(helps.last).not_to_be_empty()

    lines = "help => help.offsetHeight / parseFloat(getComputedStyle(help).lineHeight)"
    assert max(round(text.evaluate(lines)) for text in helps.all()) <= 3


def test_the_ranking_follows_house_rules_that_changed_in_the_lobby(live, referee, phone):
    ida = referee.create_game("meyer", name="Ida")
    phone.join(f"{live.url}/#/{ida.game.id}", "Bo")
    ida.change_table(options={"lille_meyer": False})
    ida.start(first_seat=0)
    expect(phone.listed("Low to high").first).to_have_text("31")


def test_a_card_that_cannot_be_played_says_why_also_off_turn(table, phone):
    ida = table("brede_mette", first_seat=0, script={"deck": DECK})
    why = phone.page.get_by_role("region", name="Your moves").get_by_role("status")
    phone.page.touchscreen.tap(**phone.spot(phone.button("5 of spades")))
    expect(why).to_contain_text("Wait for Ida to lead.")

    ida.play(Lead(cards=["9C"]))
    expect(why).to_contain_text("miss your lead")
    phone.page.touchscreen.tap(**phone.spot(phone.button("5 of spades")))
    expect(why).to_contain_text("Only a higher club or a trump (diamonds) beats the 9 of clubs.")


def test_picking_a_card_moves_nothing(table, phone):
    ida = table("brede_mette", first_seat=0, script={"deck": DECK})
    ida.play(Lead(cards=["9C"]))
    expect(phone.button("Beat 9 of clubs")).to_be_disabled()
    controls = phone.page.locator(".dock button")
    places = [control.bounding_box() for control in controls.all()]

    for card, move in [("10 of clubs", "Beat 9 of clubs"), ("9 of hearts", "Transfer")]:
        phone.tap(card)
        expect(phone.button(move)).to_be_enabled()
        assert [control.bounding_box() for control in controls.all()] == places


def test_a_card_picked_to_add_is_not_led_when_the_pile_is_gone(table, phone):
    phone.page.clock.set_fixed_time(datetime.now(UTC))  # The notice stays until it is tapped away.
    ida = table("brede_mette", script={"deck": ["9C", "9H", "3D", "10C", "2D", "5S"]})
    phone.tap("9 of clubs")
    phone.tap("Lead")
    expect(phone.button("Add")).to_be_disabled()
    phone.tap("9 of hearts")
    expect(phone.button("Add")).to_be_enabled()

    ida.wait_for_turn(timeout=30)
    ida.play(PickUp())

    expect(phone.text("Too late")).to_be_visible()
    phone.tap("Carry on")
    expect(phone.button("Lead")).to_be_disabled()


def test_a_percentage_says_what_it_is_the_chance_of(table, phone):
    ida = table(first_seat=0)
    ida.play(Roll())
    ida.play(Call(value=61))
    phone.sees(ida.game.version)
    phone.tap("Show the odds")
    # 20 of the 36 throws are 61 or better.
    expect(row(phone, "Roll")).to_contain_text("56% to roll high enough")
    expect(row(phone, "Lift")).to_contain_text("44% that you win the lift")


@pytest.mark.parametrize(("ruleset", "claim"), [("meyer", "Call 32"), ("snyd", "Bid 1 of a kind")])
def test_odds_that_tell_of_the_dice_show_only_while_the_cup_is_held(table, phone, ruleset, claim):
    table(ruleset)
    if ruleset == "meyer":
        phone.tap("Roll")
    expect(phone.button(claim)).to_be_enabled()
    phone.tap("Show the odds")
    expect(row(phone, claim)).to_contain_text("Hold the cup")

    hold_the_cup(phone)
    expect(row(phone, claim)).to_contain_text("100%")
    phone.page.mouse.up()

    expect(phone.page.get_by_role("main")).not_to_contain_text("%")


def test_only_what_is_certain_reads_0_or_100(table, phone):
    ida = table("snyd", first_seat=0, options={"stairs": False}, script={"dice": [2] * 12})
    ida.play(Bid(count=6, face=3))
    phone.sees(ida.game.version)
    phone.tap("Show the odds")
    hold_the_cup(phone)
    # Bo has only twos, so each of Ida's six dice must be the face or a joker: 1 in 729.
    expect(row(phone, "Lift")).to_contain_text(">99%")
    expect(row(phone, "Bid 6 fours")).to_contain_text("<1%")


OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((piece) => {
    const { left, top, right, bottom } = piece.getBoundingClientRect();
    const edge = (selector) => document.querySelector(selector).getBoundingClientRect();
    const floor = piece.closest(".dock") ? 640 : Math.min(edge(".stage").bottom, edge(".dock").top);
    return left < 0 || top < 0 || right > 360 || bottom > floor + 1;
}).map((piece) => piece.className)"""
NEEDED = ".bubble, .cup, .ranking, .reveal, .trump, .pile, .dock :is(button, .card, .choice, .help)"


def all_is_in_sight(phone):
    assert phone.page.evaluate(OUT_OF_SIGHT, NEEDED) == []
    assert phone.small_text() == []


@pytest.fixture(params=[(2, "en-GB"), (16, "da-DK")], ids=["two", "sixteen in Danish"])
def seated(request, live, referee, phone):
    """Ida leads, to Bo on the phone."""
    players, locale = request.param

    def seated(ruleset, **game):
        ida = referee.create_game(ruleset, name="Ida", **game)
        phone.join(f"{live.url}/#/{ida.game.id}", "Bo")
        for number in range(2, players):
            referee.join_game(ida.game.id, name=f"Christian {number}")
        ida.start(first_seat=0)
        if locale == "da-DK":
            phone.page.evaluate("import('./src/words/language.js').then(m => m.switchLanguage())")
            phone.page.reload()
        phone.sees(ida.game.version)
        return ida

    return seated


def tap_either(phone, names):
    phone.tap(re.compile(f"^({names})$"))


def test_meyer_fits_a_small_phone(seated, phone):
    ida = seated("meyer", options={"blind_roll": True})
    ida.play(Roll())
    ida.play(Call(value=32))
    expect(phone.page.locator(".help")).to_have_text([re.compile(".{40}")] * 3)
    all_is_in_sight(phone)
    tap_either(phone, "Roll|Slå")
    expect(phone.page.get_by_role("radio")).to_have_count(21)
    all_is_in_sight(phone)


def test_snyd_fits_a_small_phone(seated, phone):
    phone.page.clock.set_fixed_time(0)
    ida = seated("snyd")
    ida.play(Bid(count=2, face=None))
    expect(phone.page.locator(".help")).to_have_text([re.compile(".{40}")] * 2)
    all_is_in_sight(phone)
    tap_either(phone, "Lift|Løft")
    expect(phone.page.locator(".hands li")).to_have_count(len(ida.game.players))
    all_is_in_sight(phone)


def test_a_large_hand_leaves_the_trump_and_the_pile_in_sight(table, phone):
    ida = table("brede_mette", first_seat=0)
    for _ in range(36):
        ida.play(Lead(cards=ida.wait_for_turn(timeout=30).state.hand[:1]))
        phone.sees(ida.game.version)
        all_is_in_sight(phone)
        phone.tap("Pick up")
    expect(phone.page.locator(".held")).to_have_count(39)


def test_a_newcomer_to_a_scripted_game_sees_the_whole_pile(live, referee, new_phone):
    ida, bo = started(referee, "brede_mette", script={"deck": DECK})
    ida.play(Lead(cards=["9C"]))
    phone = new_phone(locale="da")
    phone.take_over(live.url, bo)
    expect(phone.text("Ny i Brede Mette?")).to_be_visible()
    expect(phone.page.locator(".moves button")).to_have_count(4)
    all_is_in_sight(phone)


def test_the_marks_among_the_calls_and_the_faces_are_explained(table, phone):
    table("snyd")
    expect(phone.text("? = of a kind")).to_be_visible()
    table("meyer")
    phone.tap("Roll")
    expect(phone.text("Underlined: pairs")).to_contain_text("21 = Meyer")
    underlined = phone.page.locator(".calls b").evaluate_all(
        "all => all.filter(b => getComputedStyle(b).textDecorationLine != 'none')"
        ".map(b => b.textContent)"
    )
    assert underlined == ["11", "22", "33", "44", "55", "66"]


def test_a_call_that_was_picked_is_forgotten_by_the_next_turn(table, phone):
    ida = table(first_seat=0, options={"blind_roll": True})
    play(ida, Roll(), Call(value=41))
    phone.tap("Roll")
    phone.choose("Meyer")
    phone.tap("Roll blind")
    ida.wait_for_turn(timeout=30)
    play(ida, Roll(), Call(value=42))
    phone.sees(ida.game.version)
    phone.tap("Roll")
    expect(phone.button("Call 42")).to_be_visible()


def test_a_meyer_move_that_cannot_be_made_stays_and_says_why(table, phone):
    ida = table(options={"must_raise": True})
    phone.tap("Roll")
    phone.choose("Meyer")
    phone.tap("Call Meyer")
    ida.wait_for_turn(timeout=30)
    ida.play(Pass())

    for move, why in [("Roll", "nothing is higher"), ("Pass", "you threw yourself")]:
        expect(row(phone, move)).to_contain_text(why)
        expect(phone.button(move)).to_be_disabled()


def test_a_player_is_warned_before_the_timeout_that_loses_the_game(live, referee, phone):
    # Fifteen others must run out of time before the turn is back.
    settings = {"turn_seconds": 2, "forfeit_after": 2}
    ida, bo, *_ = started(referee, players=16, options={"opener": "lifter"}, settings=settings)
    bo.wait_for_turn(timeout=30)
    phone.take_over(live.url, ida)
    expect(phone.text("Next time your clock runs out, you lose.")).to_be_visible()


def test_nobody_is_warned_with_timeouts_to_spare(table, phone):
    table(settings={"turn_seconds": 600, "forfeit_after": 2})
    phone.tap("Roll")
    expect(phone.button("Call 32")).to_be_visible()
    expect(phone.text("you lose.")).to_be_hidden()


def test_snyd_opens_with_who_won_the_start(table, phone):
    ida = table("snyd", first_seat=None)
    winner = ["Ida.? rolled highest", "You rolled highest"][ida.game.turn.seat]
    expect(phone.page.locator(".story li").first).to_have_text(re.compile(winner))


def test_arrows_point_to_the_seats_that_are_out_of_sight(live, referee, phone):
    ida = referee.create_game("snyd", name="Ida")
    for _ in range(15):
        ida.add_bot()
    ida.start(first_seat=0)
    phone.take_over(live.url, ida)
    seats = phone.page.locator(".seats")
    expect(seats).to_have_attribute("data-more-below", "")
    seats.evaluate("list => list.scrollTo(0, list.scrollHeight)")
    expect(seats).to_have_attribute("data-more-above", "")
    expect(seats).not_to_have_attribute("data-more-below", "")
