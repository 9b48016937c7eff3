"""The console, as a moderator with the app's secret key uses it."""

import socket
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from meyer_sdk import Backend, Banned
from tests.support.live import LiveServer
from tests.support.static_host import hosted
from tests.web.phone import PLAIN_HOST

KEY = "sk_console"
EXAMPLES = Path(__file__).parents[2] / "examples"
SMALL = {"width": 320, "height": 568}
HOSTILE_NAME = "<img src=x onerror=alert(1)>"
HOSTILE_NOTE = '</blockquote><script>alert(1)</script>\n<a href="x">&amp; ${1}</a>'


@pytest.fixture
def live(tmp_path):
    """A server for each test, so that its reports and counts are the test's own."""
    with LiveServer(tmp_path, "--secret-key", KEY) as server:
        yield server


@pytest.fixture
def backend(live):
    with Backend(live.url, secret_key=KEY) as backend:
        yield backend


def sign_in(phone, address=None, key=KEY):
    if address is not None:
        phone.page.get_by_label("The referee's address").fill(address)
    phone.page.get_by_label("Secret key").fill(key)
    phone.tap("Open the console")


def open_console(phone, live):
    phone.page.goto(f"{live.url}/console")
    sign_in(phone)
    expect(phone.button("Forget the key")).to_be_visible()


def look_up(phone, text):
    phone.tap("Look up")
    phone.page.get_by_label("Profile id, external id or game code").fill(text)
    phone.tap("Find")


def card(phone, text):
    return phone.page.locator(".cards > li").filter(has_text=text)


def tap(within, name):
    within.get_by_role("button", name=name, exact=True).tap()


def sent_the_key(phone):
    """The URL of each request that held the key, wherever in it."""
    return [r.url for r in phone.requests if KEY in f"{r.url} {r.headers} {r.post_data}"]


def test_a_report_on_one_phone_leads_to_a_ban_on_the_abusers(live, backend, new_phone):
    abuser, victim, moderator = new_phone(), new_phone(), new_phone(viewport=SMALL)
    abuser.set_up(live.url, "Meyer", "Grim")
    victim.join(abuser.open_table(), "Bo")
    abuser.page.get_by_label("Who starts").select_option(label="Bo")
    abuser.tap("Start the game")
    victim.tap("Roll")
    victim.tap("Block or report Grim")
    victim.tap("Report")
    victim.choose("Harassment")
    victim.page.get_by_label("What happened?").fill("He laughs at every roll.")
    victim.tap("Send the report")
    expect(victim.page.locator("#toast")).to_contain_text("has been sent")

    open_console(moderator, live)
    report = card(moderator, "He laughs at every roll.")
    expect(report).to_contain_text("Harassment")
    tap(report, "The game's story")
    expect(report).to_contain_text("Bo rolled the dice.")
    assert moderator.misfits() == []
    [report] = backend.reports()
    moderator.tap("Ban and erase the name")

    expect(card(moderator, "Grim")).to_contain_text("Banned.")
    expect(abuser.heading("You are banned")).to_be_visible()
    expect(victim.heading("You won!")).to_be_visible()
    expect(victim.page.locator("#app")).not_to_contain_text("Grim")
    assert backend.get_profile(report.profile_id).name.startswith("Player ")
    assert list(backend.reports()) == []


@pytest.mark.phone(viewport=SMALL)
def test_hostile_text_stays_text_and_one_tap_deals_with_each_report(live, referee, backend, phone):
    user = backend.create_session("<i>7</i>", name=HOSTILE_NAME)
    rude = referee.resume_profile(user.token).create_game("meyer")
    ida = referee.join_game(rude.game.id, name="Ida")
    guest = referee.join_game(rude.game.id, name="<i>Guest")
    ida.report(rude.seat, "name", note=HOSTILE_NOTE)
    ida.report(guest.seat, "abuse", note="A guest")
    rude.report(ida.seat, "cheating", note="A grudge")
    open_console(phone, live)
    markup = phone.page.locator("#app").locator("img, script, a, i")

    tap(card(phone, "Offensive name"), "The game's story")
    expect(phone.listed("The game's story")).to_contain_text([HOSTILE_NAME])
    expect(phone.heading(HOSTILE_NAME)).to_be_visible()
    assert phone.page.locator("blockquote").first.text_content() == HOSTILE_NOTE
    expect(markup).to_have_count(0)
    phone.tap(user.profile.id)
    expect(phone.text("<i>7</i>")).to_be_visible()
    expect(markup).to_have_count(0)
    phone.tap(f"Meyer {rude.game.id}")
    expect(phone.listed("Players").last).to_contain_text("<i>Guest")
    expect(markup).to_have_count(0)
    refusal = "() => { try { document.body.innerHTML = '<i>' } catch (no) { return no.message } }"
    assert "TrustedHTML" in phone.page.evaluate(refusal)

    phone.tap("Reports")
    tap(card(phone, "A grudge"), "Dismiss")
    expect(card(phone, "Dismissed.")).to_be_visible()
    phone.meet_login_page("**/players/*")
    tap(card(phone, "A guest"), "Remove and erase the name")
    expect(phone.page.locator("#toast")).to_contain_text("Something other than the referee")
    assert [report.note for report in backend.reports()] == [HOSTILE_NOTE, "A guest"]
    tap(card(phone, "A guest"), "Remove and erase the name")
    expect(card(phone, "Removed from the game.")).to_be_visible()
    phone.tap("Rename")
    expect(card(phone, "Renamed to Player")).to_be_visible()

    profile = backend.get_profile(user.profile.id)
    assert (profile.name, profile.banned) == (f"Player {profile.id[:4]}", False)
    assert [player.name for player in ida.refresh().players] == ["Ida"]
    assert not any("<i" in event.text for event in ida.events())
    phone.tap("Look for new reports")
    expect(phone.text("There are no open reports.")).to_be_visible()


def test_a_long_list_of_reports_is_read_on_after_a_failure(live, referee, phone):
    for table in range(2):
        host = referee.create_game("meyer", name="Host")
        seats = [host, *(referee.join_game(host.game.id, name="Guest") for _ in range(5))]
        for by in seats:
            for seat in {*range(6)} - {by.seat}:
                by.report(seat, "other", note=f"{table} {by.seat} {seat}")
    open_console(phone, live)
    notes = phone.page.locator("blockquote")
    phone.tap("Show more")
    expect(notes).to_have_count(40)

    phone.meet_login_page("**/reports?*cursor=*")
    phone.tap("Show more")
    expect(phone.page.locator("#toast")).to_contain_text("Something other than the referee")
    phone.tap("Show more")

    expect(notes).to_have_count(60)
    assert len(set(notes.all_text_contents())) == 60
    expect(phone.button("Show more")).to_be_hidden()


@pytest.mark.phone(viewport=SMALL)
def test_what_is_pasted_is_found_bans_are_lifted_and_days_are_counted(
    live, referee, backend, phone
):
    eva = backend.create_session("eva+7@example.com", name="Eva")
    gone = backend.create_session("user 8", name="Gone").profile
    backend.update_profile(gone.id, banned=True)
    backend.erase_profile(gone.id)
    seat = referee.resume_profile(eva.token).create_game("snyd")
    referee.join_game(seat.game.id, name="Ida")
    seat.start()
    code = seat.game.id
    open_console(phone, live)

    for pasted in (f" {code[:4]}-{code[4:]}".lower(), f"Play with me: {live.url}/#/{code}"):
        look_up(phone, pasted)
        expect(phone.heading(f"Snyd {code}")).to_be_visible()
    for pasted in (f'"{eva.profile.id.lower()}",', "\u200e“eva+7@example.com” "):
        look_up(phone, pasted)
        expect(phone.heading("Eva")).to_be_visible()
    expect(phone.listed("Games")).to_contain_text(["In play"])
    phone.tap("Ban")
    expect(phone.listed("Games")).to_contain_text(["Finished"])
    assert backend.get_profile(eva.profile.id).banned
    phone.page.get_by_label("New name").fill("Eve")
    phone.tap("Rename")
    expect(phone.heading("Eve")).to_be_visible()
    expect(phone.page.locator("[aria-disabled=true]")).to_have_count(0)
    phone.tap("Lift the ban")
    expect(phone.button("Ban")).to_be_visible()
    assert not backend.get_profile(eva.profile.id).banned
    phone.tap(f"Snyd {code}")
    tap(phone.listed("Players").filter(has_text="Ida"), "Remove")
    tap(phone.page.get_by_role("dialog"), "Remove")
    expect(phone.page.locator("#app")).not_to_contain_text("Ida")

    with pytest.raises(Banned):
        backend.create_session("user 8", name="Back")
    look_up(phone, "user 8")
    expect(phone.heading("No profile or game was found")).to_be_visible()
    phone.tap("Lift the ban")
    expect(phone.text("Not banned now")).to_be_visible()
    backend.create_session("user 8", name="Back")
    phone.tap("Usage")
    totals = ["Games started 1 in all", "Games finished 1 in all", "New profiles 3 in all"]
    expect(phone.page.locator("figcaption")).to_have_text(totals)
    phone.choose("7 days")
    expect(phone.page.locator(".bars > *")).to_have_count(3 * 7)
    phone.text("The figures for each day").tap()
    assert phone.misfits() == []
    phone.tap("Dansk")
    expect(phone.text("Nye profiler").first).to_be_visible()
    assert phone.misfits() == []
    phone.page.go_back()
    expect(phone.heading("Back")).to_be_visible()


def test_the_key_goes_only_to_the_typed_referee_and_stays_in_its_tab(live, tmp_path, phone):
    (tmp_path / "other").mkdir()
    with hosted(EXAMPLES) as host, LiveServer(tmp_path / "other") as other:
        bait = f"?server={other.url}&address={other.url}#/{other.url}"
        phone.page.goto(f"{host}/web/console/{bait}")
        expect(phone.page.get_by_label("The referee's address")).to_have_value("")
        sign_in(phone, f" 127.0.0.1:{live.port}/v1/ ", f"Bearer {KEY} ")
        expect(phone.text("There are no open reports.")).to_be_visible()
        phone.page.reload()
        expect(phone.text("There are no open reports.")).to_be_visible()

        assert {httpx.URL(url).port for url in sent_the_key(phone)} == {live.port}
        assert other.port not in {httpx.URL(request.url).port for request in phone.requests}
        assert KEY not in f"{phone.page.url} {phone.page.context.storage_state()}"
        second_tab = phone.page.context.new_page()
        second_tab.goto(phone.page.url)
        expect(second_tab.get_by_label("Secret key")).to_have_value("")
        second_tab.close()

        phone.tap("Forget the key")
        expect(phone.page.get_by_label("Secret key")).to_have_value("")
        assert phone.page.evaluate("sessionStorage.length") == 0


@pytest.mark.phone(viewport=SMALL)
def test_it_says_what_is_wrong_with_the_address_or_the_key(live, tmp_path, phone):
    with hosted(EXAMPLES) as host, hosted(tmp_path) as closed, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        phone.page.goto(f"{host}/web/console/")
        trouble = phone.page.locator("form [role=alert]")
        for address, said in [
            ("", "not a web address"),
            (KEY, "The key is in the field for the address."),
            (f"http://referee@127.0.0.1:{live.port}", "not a web address"),
            (f"http://{PLAIN_HOST}:{live.port}", "The key would travel unencrypted."),
            (f"127.0.0.1:{deaf.getsockname()[1]}", "No answer came"),
            (host, "is not a Meyer referee"),
            (closed, f"add {host} to the stack's AllowedOrigins"),
        ]:
            sign_in(phone, address)
            expect(trouble).to_contain_text(said)
        assert sent_the_key(phone) == []

        sign_in(phone, live.url, "pk_example")
        expect(trouble).to_contain_text("A secret key begins with sk_.")
        sign_in(phone, live.url, "sk_wrong")
        expect(trouble).to_contain_text("does not know that key")
        sign_in(phone, live.url)
        expect(phone.text("There are no open reports.")).to_be_visible()

        live.kill()
        with LiveServer(tmp_path, "--secret-key", "sk_new", port=live.port):
            phone.tap("Usage")
            expect(trouble).to_contain_text("no longer takes the key")
            assert phone.page.evaluate("sessionStorage.length") == 0


def test_it_does_not_open_inside_another_page(live, tmp_path, phone):
    headers = httpx.get(f"{live.url}/console/index.html").headers
    assert headers["content-security-policy"] == "frame-ancestors 'none'"
    with hosted(EXAMPLES) as host, hosted(tmp_path) as framer:
        (tmp_path / "index.html").write_text(f'<iframe src="{host}/web/console/"></iframe>')
        phone.page.goto(framer)
        framed = phone.page.frame_locator("iframe").locator("#app")
        expect(framed).to_have_text("The console does not open inside another page.")
