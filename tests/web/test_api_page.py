"""The API reference at /docs, as a newcomer uses it."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def page(live, phone):
    phone.page.set_viewport_size({"width": 1280, "height": 900})
    phone.page.goto(f"{live.url}/docs")
    return phone.page


def block_of(page, name):
    return page.locator(f'.opblock[id$="-{name}"]')


def send(page, name, step=None):
    block = block_of(page, name)
    if "is-open" not in block.get_attribute("class"):
        block.get_by_text(name, exact=True).click()
    if step:
        block.locator(".opblock-section-request-body .examples-select select").select_option(step)
    with page.expect_response(lambda response: response.request.method != "GET") as answered:
        block.get_by_role("button", name="Execute").click()
    assert answered.value.ok, answered.value.text()
    expect(block.locator(".live-responses-table")).to_be_visible()
    expect(block.locator(".loading-container")).to_have_count(0)
    return answered.value


def test_a_name_in_the_introduction_leads_to_its_operation(page):
    page.locator(".info").get_by_role("link", name="play_move").first.click()

    block = block_of(page, "play_move")
    expect(block.get_by_text("play_move", exact=True)).to_be_in_viewport()
    expect(block.get_by_role("button", name="Execute")).to_be_visible()
    assert len(page.context.pages) == 1


def test_refusals_are_listed_without_the_bodies_that_are_slow_to_draw(page):
    block = block_of(page, "play_move")
    block.get_by_text("play_move", exact=True).click()

    expect(block.locator(".responses-table").get_by_text("illegal_move")).to_be_visible()
    expect(block.locator(".responses-table .model-example")).to_have_count(1)


@pytest.mark.parametrize(
    "in_the_lobby",
    [[], ["add_bot", "set_away", "remove_player", "change_table"]],
    ids=["the loop", "all"],
)
def test_the_examples_make_a_game_with_nothing_typed(page, in_the_lobby):
    for name in ["create_game", "join_game", *in_the_lobby, "start_game"]:
        send(page, name)
    for step in ["step_1", "step_2", "step_3"]:
        last = send(page, "play_move", step)

    assert last.json()["game"]["result"]["reason"] == "played_out"
    assert send(page, "rematch").json()["game"]["status"] == "lobby"


def test_a_profiles_token_is_filled_in_and_a_game_can_still_be_made(page):
    profile = send(page, "create_profile").json()["profile"]
    assert send(page, "rename_me").json()["id"] == profile["id"]

    for name in ["create_game", "join_game", "start_game"]:
        last = send(page, name)

    assert [p["profile_id"] for p in last.json()["game"]["players"]] == [profile["id"], None]
