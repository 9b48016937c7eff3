import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from meyer_sdk import Client
from tests.web.phone import PATIENCE_MS, PLAIN_HOST, Phone

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def launch():
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.fail("The browser tests need `chromium` on the PATH.", pytrace=False)
    # No name resolves but one, and that to loopback.
    names = f"MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    usual = [f"--host-resolver-rules={names}", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield lambda *more: playwright.chromium.launch(
            executable_path=chromium, args=[*usual, *more]
        )


@pytest.fixture(scope="session")
def browser(launch):
    return launch()


@pytest.fixture
def new_phone(browser):
    """Each phone is a browser context of its own. None may end with an error in its page."""
    phones = []

    def new_phone(kind=Phone, **traits):
        phones.append(kind(browser, **traits))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.page.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def phone(new_phone, request):
    """A test gives it traits with a mark, as in `@pytest.mark.phone(slow=True)`."""
    mark = request.node.get_closest_marker("phone")
    return new_phone(**mark.kwargs if mark else {})


@pytest.fixture
def referee(live):
    with Client(live.url) as client:
        yield client


@pytest.fixture
def table(live, referee, phone):
    """Seats Bo on the phone, at a table that Ida opens and plays through the SDK."""

    def table(ruleset="meyer", *, first_seat=1, **game):
        ida = referee.create_game(ruleset, name="Ida", **game)
        phone.join(f"{live.url}/#/{ida.game.id}", "Bo")
        ida.start(first_seat=first_seat)
        phone.sees(ida.game.version)
        return ida

    return table
