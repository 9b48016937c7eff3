"""What frames every game: who plays for whom, the history, leaving, and a small screen."""

import re

import pytest
from playwright.sync_api import expect

from meyer_sdk.brede_mette import Lead
from meyer_sdk.meyer import Call, Lift, Roll
from meyer_server.games import RULESETS
from tests.support.playing import play, started

INSTANT = {"bot_delay_seconds": 0}
ALIKE = ["Christian Hansen", "Christian Holm", "Christiane", "Christina", *["Anne-Marie Kjær"] * 12]

# The letters of each name that lie clear of where it is cut, and of the ellipsis there.
LEGIBLE = """names => names.map((name) => [...(name.children.length ? name.children : [name])]
    .map((part) => {
        const cut = part.scrollWidth > part.clientWidth;
        const edge = part.getBoundingClientRect().right + (cut ? -12 : 1);
        const range = new Range();
        return part.textContent.split("").filter((_, index) => {
            range.setStart(part.firstChild, index);
            range.setEnd(part.firstChild, index + 1);
            return range.getBoundingClientRect().right <= edge;
        }).join("");
    }).join("…"))"""


def history(phone):
    phone.tap("Menu")
    phone.tap("The game so far")
    return phone.listed("The game so far")


def test_everyone_sees_that_time_ran_out_whatever_is_played_after_it(live, referee, phone):
    _, bo = started(referee, settings={"turn_seconds": 2})
    bo.wait_for_turn(timeout=30)
    timeout = next(event for event in bo.events() if event.type == "turn_timed_out")
    phone.take_over(live.url, bo)
    expect(phone.page.locator(".story [data-event=turn_timed_out]")).to_be_visible()
    assert len([event for event in bo.events() if event.version == timeout.version]) > 2


def test_a_seat_that_is_played_for_is_marked_beside_its_role(table, phone):
    ida = table("brede_mette", first_seat=0, settings={"bot_delay_seconds": 30})
    ida.play(ida.game.legal_moves[0])
    ida.set_away()
    expect(phone.listed("Players").last).to_contain_text(re.compile("Ida.*attacks.*bot plays"))
    ida.set_away(False)
    expect(phone.listed("Players").last).not_to_contain_text("bot plays")


def test_a_player_who_is_away_is_not_told_that_it_is_their_turn(live, referee, phone):
    ida, bo = started(referee, settings={"bot_delay_seconds": 30})
    bo.set_away()
    phone.take_over(live.url, bo)
    play(ida, Roll(), Call(value=54))
    expect(phone.heading("The bot's turn")).to_be_visible()
    expect(phone.page).to_have_title("Meyer")


def test_the_history_opens_at_its_newest_line_and_goes_back_to_its_first(live, referee, phone):
    seats = started(referee)
    for turn in range(60):
        play(seats[turn % 2], Roll(), Call(value=54))
    phone.take_over(live.url, seats[0])

    lines = history(phone)
    expect(lines.last).to_have_text("Bo called 54.")
    expect(lines.last).to_be_in_viewport()
    phone.tap("Show earlier")

    expect(lines.filter(has_text="called 54")).to_have_count(60)
    expect(lines.first).to_have_text(next(iter(seats[0].events())).text)
    expect(phone.button("Show earlier")).to_have_count(0)


def test_the_history_tells_a_stand_ins_moves_from_the_players_own(live, referee, phone):
    ida, bo = started(referee, settings=INSTANT)
    play(ida, Roll(), Call(value=21))
    ida.set_away()
    play(bo, Roll(), Call(value=21))
    phone.take_over(live.url, ida)

    lines = history(phone)

    expect(lines.filter(has_text="lifted")).to_have_attribute("data-stand-in", "away")
    expect(lines.filter(has_text="You called Meyer").first).not_to_have_attribute(
        "data-stand-in", "away"
    )
    expect(lines.filter(has_text=re.compile("^You lifted"))).to_have_count(0)


@pytest.mark.parametrize(
    ("taps", "told"),
    [(["Let a bot play for me"], "away_changed"), (["Leave the table", "Leave"], "player_left")],
)
def test_a_wish_to_stop_waits_behind_a_move_that_has_no_answer_yet(table, phone, taps, told):
    ida = table(settings={"bot_delay_seconds": 30})
    held = []
    phone.page.route("**/moves", lambda route: held.append(route), times=1)
    for name in ["Roll", "Menu", *taps]:
        phone.tap(name)
    expect(phone.page.get_by_role("alert")).to_contain_text("will be sent")

    with phone.page.expect_response("**/players/1*"):
        held[0].continue_()

    assert [e.type for e in ida.events() if e.type in ("dice_rolled", told)][:2] == [
        "dice_rolled",
        told,
    ]


def test_leaving_says_beforehand_what_it_costs(live, referee, phone):
    ida, bo, _ = started(referee, players=3, options={"lives": 1}, script={"dice": [5, 4]})
    phone.take_over(live.url, bo)
    phone.tap("Menu")
    phone.tap("Leave the table")
    expect(phone.page.get_by_role("dialog")).to_contain_text("You will be placed last")
    phone.tap("Never mind")

    play(ida, Roll(), Call(value=54))
    phone.sees(play(bo, Lift()).game.version)

    phone.tap("Menu")
    phone.tap("Leave the table")
    expect(phone.page.get_by_role("dialog")).to_contain_text("you keep your place")


@pytest.mark.parametrize("ends_it", ["the leaving", "a lift"])
def test_a_result_explains_a_leaver_and_shows_only_a_lift_that_decided_it(
    live, referee, phone, ends_it
):
    ida, bo, eva = started(referee, players=3, options={"lives": 1}, script={"dice": [5, 4]})
    if ends_it == "a lift":
        eva.leave()
    play(ida, Roll(), Call(value=21))
    play(bo, Lift())
    if ends_it == "the leaving":
        eva.leave()

    phone.take_over(live.url, bo)

    expect(phone.heading("You won!")).to_be_visible()
    expect(phone.text("too few players")).to_be_visible()
    expect(phone.text(re.compile(r"Eva\W did not play to the end"))).to_be_visible()
    expect(phone.page.locator(".reveal")).to_have_count(int(ends_it == "a lift"))


def test_a_rematch_shows_the_evenings_score(live, referee, phone):
    ida, bo = started(referee, options={"lives": 1}, script={"dice": [5, 4]})
    play(ida, Roll(), Call(value=54))
    play(bo, Lift())
    ida, bo = ida.rematch(), bo.rematch()
    ida.start()
    bo.leave()

    phone.take_over(live.url, ida)

    score = phone.page.get_by_role("table", name="The evening's score")
    expect(score.locator("tr + tr > *")).to_have_text(["Ida", "2", "0", "Bo", "0", "2"])


def test_a_reaction_is_sent_and_is_shown_with_its_senders_name(live, referee, phone):
    heard = []
    phone.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame))
    )
    ida, bo = started(referee)
    phone.take_over(live.url, bo)
    phone.tap("React")
    with phone.page.expect_response("**/reactions") as answer:
        phone.tap("Cheers!")
    assert answer.value.ok
    assert answer.value.request.post_data_json == {"reaction": "cheers"}
    for _ in range(300):  # Only a socket that has subscribed hears one.
        if heard:
            break
        phone.page.wait_for_timeout(100)

    ida.react("doubt")

    expect(phone.page.locator(".reactions")).to_contain_text(re.compile(r"Ida\WReally\?"))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_sixteen_alike_names_and_a_decision_fit_a_small_phone(live, referee, phone, ruleset):
    host = referee.create_game(ruleset, name=ALIKE[0], settings={"turn_seconds": 600})
    seats = [host, *(referee.join_game(host.game.id, name=name) for name in ALIKE[1:])]
    host.start(first_seat=14)
    while (game := seats[15].refresh()).turn.seat != 15:
        mover = seats[game.turn.seat]
        mover.play(mover.refresh().legal_moves[0])
    seats[3].set_away()
    phone.take_over(live.url, seats[15])
    phone.tap("No, thanks")
    expect(phone.page.locator(".offer")).to_have_count(0)

    stage, dock = phone.page.locator(".stage"), phone.page.locator(".dock")
    assert stage.evaluate("stage => stage.scrollHeight <= stage.clientHeight + 1")
    assert stage.bounding_box()["y"] + stage.bounding_box()["height"] <= dock.bounding_box()["y"]
    expect(dock).to_be_in_viewport(ratio=0.99)
    legible = phone.listed("Players").locator(".name").evaluate_all(LEGIBLE)
    assert len(set(legible)) == 16, legible
    assert phone.small_text() == []


def test_long_names_that_differ_only_at_the_end_are_told_apart_in_the_lobby(live, referee, phone):
    host = referee.create_game("meyer", name="Ida")
    for ending in ("0", "1", "10", "11", "2", "20"):
        referee.join_game(host.game.id, name=f"Anne-Marie Christensen{ending}")
    phone.take_over(live.url, host)
    expect(phone.listed("Players")).to_have_count(7)

    legible = phone.listed("Players").locator(".name").evaluate_all(LEGIBLE)

    endings = [name.rpartition("…")[2] for name in legible]
    assert endings == ["Ida", "0", "1", "10", "11", "2", "20"]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_text_is_under_12_px_from_the_lobby_to_the_result(live, referee, phone, ruleset):
    options = {"meyer": {"lives": 1}, "snyd": {"dice": 1}}.get(ruleset)
    host = referee.create_game(ruleset, name="Ida", options=options, settings=INSTANT)
    for _ in range(15):
        host.add_bot("easy")
    phone.take_over(live.url, host)
    expect(phone.listed("Players")).to_have_count(16)
    assert phone.small_text() == []

    phone.sees(host.start(first_seat=0).game.version)
    phone.tap("How to play")
    expect(phone.heading("What you can do")).to_be_visible()
    assert phone.small_text() == []

    host.set_away()
    while not host.game.result:
        host.wait_for_turn(timeout=30)
    phone.page.reload()
    expect(phone.listed("Places")).to_have_count(16)
    assert phone.small_text() == []


def test_the_latest_lines_pass_over_anothers_draw_and_a_tap_shows_all(table, phone):
    ida = table("brede_mette", first_seat=0, script={"deck": ["9C"]})
    ida.play(Lead(cards=["9C"]))
    latest = phone.page.locator(".story li").last
    expect(latest).to_have_text("Ida led the 9 of clubs to you.")

    latest.tap()

    expect(phone.listed("The game so far").last).to_have_text("Ida drew a card.")
