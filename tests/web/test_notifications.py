"""The page as an app: it installs, hears of turns and friends while closed, and opens on a tap."""

import json
import re
import time
from functools import partial

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.docs import ROOT
from tests.support.live import LiveServer
from tests.support.static_host import hosted
from tests.support.waiting import eventually
from tests.web.phone import PLAIN_HOST
from tests.web.pushed_phone import PushedPhone
from tests.web.test_profiles import play_now

SAFARI_TAB = "delete window.PushManager; delete window.Notification; navigator.standalone = false"


@pytest.fixture
def live(tmp_path, service):
    with LiveServer(tmp_path, "--push-origin", service.url) as server:
        yield server


@pytest.fixture
def pushed_phone(new_phone, service):
    return partial(new_phone, PushedPhone, service=service)


@pytest.fixture
def static_host():
    """The address of the client's folder, under a path on a host that knows nothing of Meyer."""
    with hosted(ROOT / "examples") as url:
        yield f"{url}/web/"


def test_two_strangers_become_friends_and_play_a_slow_game_led_by_notifications(
    live, referee, pushed_phone
):
    ida, bo = pushed_phone(), pushed_phone()
    play_now(ida, live.url, "Ida")
    play_now(bo, live.url, "Bo")
    expect(bo.page.locator(".play")).to_be_visible()
    expect(bo.button("Turn on")).to_have_count(0)
    bo.tap("Menu")
    bo.tap("Leave the table")
    bo.tap("Leave")
    ida.tap("Add friend: Bo")
    ida.turn_on()
    bo.tap("Accept Ida as a friend")
    bo.turn_on()
    bo.close_app()

    ida.set_up(live.url, "Meyer", "Ida")
    for _ in range(5):
        ida.page.get_by_role("group", name="Lives").get_by_role("button", name="Fewer").tap()
    ida.choose("1 day")
    ida.open_table()
    game_id = ida.game_id
    ida.tap("Invite Bo")
    expect(ida.listed("Invite friends")).to_have_text(["BoInvited"])
    assert ida.misfits() == []
    ida.close_app()

    assert bo.next_push() == "Ida invites you to play Meyer."
    assert bo.tap_notification("Ida invites you to play Meyer.") == ["open"]
    bo.tap("Sit down")
    bo.tap("Start the game")
    expect(bo.page.get_by_role("timer")).to_have_text(re.compile("^23 hrs?$"))
    bo.close_app()

    [first] = eventually(lambda: [phone for phone in (ida, bo) if phone.has_push()])
    second, against = (bo, ("Bo", "Ida")) if first is ida else (ida, ("Ida", "Bo"))
    first_call, second_call = (f"It is your turn against {name}." for name in against)
    assert first.next_push() == first_call
    assert first.tap_notification(first_call) == ["open"]
    first.tap("Roll")
    first.page.get_by_role("button", name=re.compile("^Call")).tap()
    expect(first.page.get_by_role("heading", name="Waiting for")).to_be_visible()
    first.close_app()

    time.sleep(61)  # Whoever has moved in the last minute is not told that the game is over.
    assert second.next_push() == second_call
    assert second.tap_notification(second_call) == ["open"]
    second.tap("Lift")
    expect(second.page.get_by_role("heading", name=re.compile("You (won|lost)"))).to_be_visible()

    result = referee.get_game(game_id).result
    assert result.reason == "played_out"
    outcome = "won" if (ida, bo).index(first) in result.winners else "lost"
    assert first.next_push() == f"The game is over, and you {outcome}."
    assert first.tap_notification(f"The game is over, and you {outcome}.") == ["open"]
    expect(first.page.get_by_role("heading", name=f"You {outcome}")).to_be_visible()
    assert not ida.has_push()
    assert not bo.has_push()
    assert ida.shown() == bo.shown() == []


def test_on_a_static_host_it_installs_and_is_notified_for_the_referee_in_its_link(
    live, referee, static_host, pushed_phone
):
    phone, bo = pushed_phone(), referee.create_profile(name="Bo")
    ida = phone.take_profile(f"{static_host}?server={live.url}&from=a-chat", referee, "Ida")
    phone.turn_on("Turn notifications on")

    manifest = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    start = httpx.URL(manifest["manifest"]["startUrl"])
    assert (start.path, dict(start.params), start.fragment) == ("/web/", {"server": live.url}, "")
    icons = [icon["src"] for icon in json.loads(manifest["data"])["icons"]]
    icons.append(phone.page.locator("link[rel=apple-touch-icon]").evaluate("link => link.href"))
    for icon in icons:
        served = httpx.get(icon.replace(static_host, f"{live.url}/"))
        assert (served.headers["Content-Type"], served.content[1:4]) == ("image/png", b"PNG")

    bo.add_friend(ida.profile.id)
    assert phone.tap_notification(phone.next_push()) == ["focus"]
    expect(phone.text("Have a code?")).to_be_visible()
    phone.tap("Accept Bo as a friend")
    expect(phone.listed("Friend requests")).to_have_count(0)

    phone.close_app()
    table = bo.create_game("snyd", settings={"turn_seconds": 6})
    table.invite(ida.profile.id)
    phone.next_push()
    ida.join_game(table.game.id)
    table.start(first_seat=1)
    turn = phone.next_push()
    assert phone.shown() == [{"title": "Snyd", "body": turn, "tag": table.game.id}]
    phone.page.goto(f"{static_host}?server=nonsense")  # Another referee's app is left alone.
    assert phone.tap_notification(turn) == ["open"]
    phone.sees(table.game.version)


def test_a_notification_goes_when_its_game_is_opened_or_its_turn_is_taken(
    live, referee, pushed_phone
):
    phone = pushed_phone()
    ida = phone.take_profile(live.url, referee, "Ida")
    phone.turn_on("Turn notifications on")
    bo = referee.create_profile(name="Bo")
    ida.add_friend(bo.profile.id)
    bo.add_friend(ida.profile.id)
    table = bo.create_game("meyer")
    table.invite(ida.profile.id)
    assert phone.next_push() == "Bo invites you to play Meyer."

    def about_the_game():
        return [one["body"] for one in phone.shown() if one["tag"] == table.game.id]

    phone.page.goto(f"{live.url}/#/{table.game.id}")
    phone.tap("Sit down")
    expect(phone.heading("Table code")).to_be_visible()
    assert about_the_game() == []

    table.start(first_seat=1)
    assert [phone.next_push()] == about_the_game() == ["It is your turn against Bo."]
    phone.tap("Roll")
    eventually(lambda: about_the_game() == [], seconds=10)


def test_the_name_is_shown_until_the_scripts_have_come(live, phone):
    phone.page.route("**/main.js", lambda route: route.abort(), times=1)
    phone.page.goto(live.url)
    expect(phone.page.locator(".splash")).to_be_in_viewport()
    phone.page.reload()
    expect(phone.heading("Meyer").first).to_be_visible()
    expect(phone.page.locator(".splash")).to_be_hidden()


def test_the_device_follows_the_language_and_the_profile_and_can_be_turned_off(
    live, referee, pushed_phone
):
    phone = pushed_phone()
    ida = phone.take_profile(live.url, referee, "Ida")
    phone.turn_on("Turn notifications on")
    with phone.page.expect_response(lambda answer: answer.request.method == "PUT"):
        phone.tap("Dansk")
    referee.create_profile(name="Bo").add_friend(ida.profile.id)
    assert phone.next_push() == "Bo vil gerne være din ven."
    assert phone.misfits() == []

    phone.tap("Slå notifikationer fra")
    expect(phone.button("Slå notifikationer til")).to_be_visible()
    assert (ida.device().kind, phone.shown()) == (None, [])

    phone.tap("English")
    phone.turn_on("Turn notifications on")
    assert ida.device().kind == "web"
    phone.tap("Fetch my profile")
    code = referee.create_profile(name="Eva").link_code().code
    phone.page.get_by_label("The code from your old phone").fill(code)
    phone.tap("Fetch")
    phone.link("Profile").tap()
    expect(phone.button("Turn notifications on")).to_be_visible()
    eventually(lambda: ida.device().kind is None)


@pytest.mark.parametrize(
    ("host", "browser_is", "advice"),
    [
        ("127.0.0.1", SAFARI_TAB, "Add to Home Screen"),
        (PLAIN_HOST, "", "begins with https"),
        ("127.0.0.1", "", "blocked for this page"),
    ],
    ids=["iPhone", "plain HTTP", "denied"],
)
def test_a_slow_game_offers_notifications_and_says_what_to_do_where_there_are_none(
    live, pushed_phone, host, browser_is, advice
):
    phone = pushed_phone(permissions=[])
    phone.context.add_init_script(browser_is)
    phone.set_up(f"http://{host}:{live.port}", "Snyd", "Ida")
    phone.choose("1 day")
    phone.open_table()

    offer = phone.page.get_by_role("complementary", name="Notifications")
    offer.get_by_role("button").first.tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text(advice)
    assert phone.misfits() == []
    phone.tap("Got it")
    phone.tap("No notifications, thanks")
    phone.page.reload()

    expect(phone.heading("Table code")).to_be_visible()
    expect(offer).to_have_count(0)
