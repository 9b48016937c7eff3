"""The app of docs/tutorial.md, put together from the page and used as it says."""

import pytest
from playwright.sync_api import expect

from tests.support.docs import ROOT, blocks
from tests.support.live import LiveServer
from tests.support.programs import run
from tests.support.static_host import hosted
from tests.web.pushed_phone import PushedPhone

PAGE = ROOT / "docs/tutorial.md"


@pytest.fixture
def app(tmp_path, service):
    folder = tmp_path / "dice-night"
    [commands], [html] = blocks(PAGE, "sh"), blocks(PAGE, "html")
    *steps, worker, last_step = blocks(PAGE, "js")
    setting_up, _ = commands.replace("../dice-night", str(folder)).split("python3 -m http.server")
    run("bash", "-euc", setting_up, folder=ROOT)
    with LiveServer(tmp_path, "--push-origin", service.url) as live, hosted(folder) as url:
        script = "".join([*steps, last_step]).replace("http://127.0.0.1:8000", live.url)
        for name, text in {"index.html": html, "app.js": script, "worker.js": worker}.items():
            (folder / name).write_text(text, "utf-8")
        yield url


def will_answer(phone, text):
    phone.page.once("dialog", lambda dialog: dialog.accept(text))


def news(phone):
    return phone.page.get_by_role("status")


def test_two_friends_play_a_game_and_a_closed_page_is_told_of_the_next(app, new_phone, service):
    ida, bo = (new_phone(PushedPhone, service=service) for _ in range(2))
    for phone, name in (ida, "Ida"), (bo, "Bo"):
        will_answer(phone, name)
        phone.page.goto(app)
        expect(phone.button("Add a friend")).to_be_visible()
    will_answer(ida, bo.page.get_by_text("Your friend code").inner_text().split()[-1])
    ida.tap("Add a friend")
    expect(news(bo)).to_contain_text("Ida")
    bo.tap("Accept Ida")
    bo.button("Invite Ida").dblclick()
    expect(news(ida)).to_have_text("Bo invites you to play Meyer.")
    ida.tap("Join Bo")

    story = ida.page.get_by_role("listitem")
    expect(story.first).to_contain_text("turn")
    opens = "your" in story.first.inner_text()
    opener, lifter, against = (ida, bo, "Bo") if opens else (bo, ida, "Ida")
    expect(news(opener)).to_have_text(f"It is your turn against {against}.")
    opener.tap("Roll")
    opener.tap("Call Meyer")
    lifter.tap("Lift")  # True or not, a Meyer costs one of them both lives.
    expect(story.first).to_contain_text("won")

    ida.tap("Notify me")
    expect(news(ida)).to_have_text("Notifications are on.")
    ida.close_app()
    bo.tap("Invite Ida")
    assert ida.next_push() == "Bo invites you to play Meyer."
    assert ida.tap_notification("Bo invites you to play Meyer.") == ["open"]
    expect(ida.page.get_by_role("listitem").first).to_contain_text("turn")


def test_a_player_whose_profile_is_gone_starts_anew(app, phone):
    phone.page.add_init_script("localStorage.token ??= 'gone'")
    will_answer(phone, "Ida")
    phone.page.goto(app)
    expect(phone.page.get_by_text("Hello, Ida.")).to_be_visible()
