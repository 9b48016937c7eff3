"""A profile without signing up: my games, quick games, a second phone, and deleting it all."""

import re

import pytest
from playwright.sync_api import expect

from meyer_sdk import Client, NotFound
from tests.support.live import LiveServer

WIDEST_PX = """
Math.max(...[...document.querySelectorAll("#app *")].map((e) => e.getBoundingClientRect().right))
"""


@pytest.fixture
def live(tmp_path):
    """A server for each test, so that no stranger is left waiting for a quick game."""
    with LiveServer(tmp_path) as server:
        yield server


def play_now(phone, url, name):
    phone.set_up(url, "Meyer", name)
    phone.link("Quick game").tap()
    phone.page.get_by_role("switch", name="Bots take the empty seats").uncheck()
    phone.tap("Play now")


def test_play_now_shows_the_wait_and_can_be_cancelled(live, referee, phone):
    play_now(phone, live.url, "Ida")
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"^[0-2]:\d\d$"))
    game_id = phone.game_id

    phone.tap("Cancel")

    expect(phone.button("Play now")).to_be_visible()
    assert referee.get_game(game_id).players == []


def test_a_quick_game_that_began_unheard_is_found_again_after_a_reload(live, referee, phone):
    bo = referee.create_profile(name="Bo").quick_game("meyer", bots=False)
    phone.page.route("**/quick-games", lambda route: route.fetch(), times=1)  # It never answers.
    play_now(phone, live.url, "Ida")
    for _ in range(600):
        if bo.refresh().status == "playing":
            break
        phone.page.wait_for_timeout(50)  # The route is served only while the page is waited on.

    phone.page.reload()
    phone.tap("Play now")
    phone.sees(bo.game.version)
    assert phone.game_id == bo.game.id

    phone.page.goto(f"{live.url}/#/quick/snyd")
    phone.tap("Play now")
    expect(phone.page.locator("#toast")).to_contain_text("already in another quick game")
    phone.sees(bo.game.version)
    assert phone.game_id == bo.game.id


def test_strangers_meet_in_a_quick_game_and_the_winner_is_rated(live, referee, phone):
    play_now(phone, live.url, "Ida")
    expect(phone.heading("Looking for players…")).to_be_visible()
    bo = referee.create_profile(name="Bo").quick_game("meyer", bots=False)
    expect(phone.page.locator(".play")).to_be_visible()
    bo.leave()
    expect(phone.heading("You won!")).to_be_visible()
    expect(phone.page.locator(".rating-change")).to_have_text(re.compile(r"now 1\d{3}\+\d+"))

    phone.page.goto(f"{live.url}/#/games")
    expect(phone.listed("Finished")).to_have_text([re.compile(r"You won!.*Bo.*\+\d+Rating")])
    phone.page.goto(f"{live.url}/#/leaderboard/meyer")
    expect(phone.text("1 rated game")).to_be_visible()


def test_the_leaderboard_lists_those_with_ten_rated_games(live, referee, phone):
    ida, bo = referee.create_profile(name="Ida"), referee.create_profile(name="Bo")
    for _ in range(10):
        ida.quick_game("snyd")
        bo.quick_game("snyd").leave()
    assert len([*ida.games(finished=True), *bo.games(finished=True)]) == 20

    phone.set_up(live.url, "Snyd", "Liv")
    phone.link("Leaderboard").tap()
    phone.tap("Show the leaderboard")

    expect(phone.listed("Leaderboard").locator(".name")).to_have_text(["Ida", "Bo"])


def test_my_games_follow_me_to_another_phone_with_my_turn_first(live, referee, new_phone):
    old, new = new_phone(), new_phone()
    for ruleset, first_seat in [("snyd", 0), ("meyer", 1)]:
        ida = referee.create_game(ruleset, name="Ida")
        old.join(f"{live.url}/#/{ida.game.id}", "Bo")
        ida.start(first_seat=first_seat)
    old.link("All games").tap()
    old.link("Profile").tap()
    old.tap("Move to another phone")
    code = old.page.get_by_role("dialog").locator(".code").inner_text()

    new.page.goto(f"{live.url}/#/profile")
    new.tap("Fetch my profile")
    field = new.page.get_by_label("The code from your old phone")
    field.fill("X" * len(code))
    new.tap("Fetch")
    expect(field).to_have_accessible_description(re.compile("That code is wrong"))
    field.fill(code)
    new.tap("Fetch")

    expect(new.listed("In progress")).to_contain_text(["Your turn", "Waiting for"])
    new.listed("In progress").first.tap()
    new.tap("Roll")
    expect(new.button("Call 32")).to_be_visible()

    new.page.goto(f"{live.url}/#/profile")
    new.tap("Sign out my other phones")
    new.tap("Sign out")
    expect(new.page.get_by_text("Your other phones are signed out.")).to_be_visible()
    old.page.reload()
    expect(old.page.get_by_text("Your profile was signed out")).to_be_visible()


def test_my_games_keep_up_after_a_login_page(live, referee, phone):
    ida = referee.create_game("meyer", name="Ida")
    phone.page.clock.install()
    phone.join(f"{live.url}/#/{ida.game.id}", "Bo")
    phone.requests.clear()
    # The page reads the list once more when its socket listens, and that read is not the one.
    with phone.page.expect_response(
        lambda _: sum("/me/games" in r.url for r in phone.requests) > 1
    ):
        phone.link("All games").tap()
    expect(phone.listed("In progress")).to_contain_text("Not started")
    phone.meet_login_page("**/me/games*")
    phone.page.clock.fast_forward(15_000)
    expect(phone.page.locator("#toast")).not_to_be_empty()

    ida.start(first_seat=1)
    phone.page.clock.fast_forward(15_000)

    expect(phone.listed("In progress")).to_contain_text("Your turn")


def test_a_seat_that_release_1_0_stored_is_among_my_games(live, referee, phone):
    ida = referee.create_game("meyer", name="Ida")
    phone.store(live.url, ["token", ida.game.id], ida.token)
    phone.store(live.url, ["unfinished"], ida.game.id)
    phone.page.goto(live.url)
    phone.listed("In progress").tap()
    expect(phone.button("Add a bot")).to_be_visible()


def test_deleting_my_data_erases_the_profile_and_an_older_seat(live, referee, phone):
    ida, liv = referee.create_game("meyer", name="Ida"), referee.create_game("snyd", name="Liv")
    older = referee.join_game(liv.game.id, name="Bodil")
    phone.store(live.url, ["token", liv.game.id], older.token)
    phone.join(f"{live.url}/#/{ida.game.id}", "Bodil")
    profile_id = ida.refresh().players[1].profile_id

    phone.page.goto(f"{live.url}/#/profile")
    phone.tap("Delete my data")
    phone.tap("Delete for good")

    expect(phone.text("Have a code?")).to_be_visible()
    assert phone.page.evaluate("localStorage.length") == 0
    with pytest.raises(NotFound):
        referee.create_profile(name="Eva").get_profile(profile_id)
    phone.page.goto(f"{live.url}/#/{ida.game.id}")
    expect(phone.listed("Players")).to_have_count(1)  # The profile's seats follow within moments.
    assert not [e.text for host in (ida, liv) for e in host.events() if "Bodil" in e.text]


def test_deleting_my_data_erases_a_guests_name_from_a_table_that_they_have_left(tmp_path, phone):
    with LiveServer(tmp_path, "--app-key", "pk") as live, Client(live.url, app_key="pk") as app:
        ida = app.create_game("meyer", name="Ida")
        phone.join(f"{live.url}/#/{ida.game.id}", "Bodil")  # With no key, so with no profile.
        ida.remove_player(1)

        phone.page.goto(f"{live.url}/#/profile")
        phone.tap("Delete my data")
        phone.tap("Clear")

        expect(phone.page.locator("#toast")).to_contain_text("This phone is cleared.")
        assert not [event.text for event in ida.events() if "Bodil" in event.text]


def test_deleting_my_data_forfeits_no_game_of_another_profile(live, referee, phone):
    eva = referee.create_profile(name="Eva").create_game("meyer")
    phone.store(live.url, ["token", eva.game.id], eva.token)
    phone.set_up(live.url, "Snyd", "Bodil")
    phone.open_table()

    phone.page.goto(f"{live.url}/#/profile")
    phone.tap("Delete my data")
    phone.tap("Delete for good")

    expect(phone.text("Have a code?")).to_be_visible()
    assert [(player.name, player.left) for player in eva.refresh().players] == [("Eva", False)]


def test_a_name_that_was_changed_on_another_phone_is_not_changed_back(live, referee, phone):
    phone.set_up(live.url, "Snyd", "Bodil")
    phone.open_table()
    stored = phone.page.evaluate("Object.values(localStorage).map(JSON.parse)")
    [token] = (value for value in stored if str(value).startswith("profile."))
    referee.resume_profile(token).rename("Bo")

    phone.page.goto(f"{live.url}/#/new/meyer")

    expect(phone.page.get_by_role("textbox")).to_have_value("Bo")


def test_a_profiles_token_is_never_sent_to_another_server(live, tmp_path_factory, phone):
    phone.set_up(live.url, "Meyer", "Ida")
    phone.open_table()
    with LiveServer(tmp_path_factory.mktemp("other")) as other:
        phone.page.goto(f"{live.url}/?server={other.url}#/profile")
        expect(phone.text("A name is all that a profile needs.")).to_be_visible()
        asked = [r for r in phone.requests if r.url.startswith(other.url)]
        assert asked
        assert not any("authorization" in request.headers for request in asked)


def test_every_screen_fits_can_be_read_and_has_the_guide(live, new_phone):
    phone = new_phone(locale="da-DK")
    phone.page.goto(f"{live.url}/#/new/meyer")
    phone.page.get_by_label("Dit navn").fill("W" * 24)
    phone.tap("Åbn bordet")
    expect(phone.heading("Bordets kode")).to_be_visible()
    lobby = phone.game_id
    with Client(live.url) as referee:
        for guest in range(15):
            referee.join_game(lobby, name=f"Anne-Marie Christensen{guest}")

    for screen in ["", "games", "profile", "new/meyer", "quick/snyd", "leaderboard/snyd", lobby]:
        phone.page.goto("about:blank")
        phone.page.goto(f"{live.url}/#/{screen}")
        phone.button("Sådan spiller du").first.tap()
        expect(phone.page.locator(".guide")).to_be_visible()
        assert phone.page.evaluate(WIDEST_PX) <= 360, screen
        assert phone.small_text() == [], screen
