"""Where the page comes from, and which referee it talks to."""

from playwright.sync_api import expect

from meyer_sdk import Client
from tests.support.live import LiveServer
from tests.web.phone import PLAIN_HOST


def test_it_works_over_plain_http_where_there_is_no_random_uuid(live, new_phone):
    ida, bo = new_phone(), new_phone()
    ida.set_up(f"http://{PLAIN_HOST}:{live.port}", "Meyer", "Ida")
    assert ida.page.evaluate("typeof crypto.randomUUID") == "undefined"

    bo.join(ida.open_table(), "Bo")
    ida.tap("Add a bot")
    ida.tap("Invite")

    expect(bo.listed("Players")).to_have_count(3)
    expect(ida.page.get_by_role("alert")).to_have_text("The link is copied.")


def test_a_link_points_the_page_at_another_server_with_an_app_key(live, tmp_path, new_phone):
    ida, bo = new_phone(), new_phone()
    with LiveServer(tmp_path) as other, Client(other.url) as referee:
        ida.set_up(f"{live.url}/?server={other.url}&key=pk_example", "Meyer", "Ida")
        bo.join(ida.open_table(), "Bo")
        ida.page.get_by_label("Who starts").select_option(label="Bo")
        ida.tap("Start the game")
        bo.tap("Roll")

        expect(ida.text("Bo rolled the dice.")).to_be_visible()
        assert referee.get_game(ida.game_id).state.thrown_by == 1
        assert ida.posts("/v1/games")[0].headers["meyer-app-key"] == "pk_example"
        assert not [r for r in ida.requests + bo.requests if r.url.startswith(f"{live.url}/v1")]


def test_one_servers_token_is_never_sent_to_another(live, tmp_path, phone):
    phone.set_up(live.url, "Meyer", "Ida")
    link = phone.open_table()
    with LiveServer(tmp_path) as other:
        phone.page.goto(f"{live.url}/?server={other.url}#/{phone.game_id}")
        expect(phone.text("No game has that code")).to_be_visible()

        asked = [r for r in phone.requests if r.url.startswith(f"{other.url}/v1/games/")]
        assert asked
        assert not any("authorization" in request.headers for request in asked)

    phone.page.goto(link)
    expect(phone.button("Add a bot")).to_be_visible()


def test_a_link_to_something_that_is_no_server_says_so(live, phone):
    phone.page.goto(f"{live.url}/?server=nonsense")
    expect(phone.text("is not the address of a Meyer referee")).to_be_visible()
    phone.page.get_by_role("link", name="All games").tap()
    expect(phone.text("Have a code?")).to_be_visible()
