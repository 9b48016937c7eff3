"""Two people and some bots play from the front page to the result, by tapping alone."""

import re
import time

import pytest
from playwright.sync_api import expect

from meyer_server.games import RULESETS

# Doubting or finishing comes first, which keeps a game short.
PREFERENCE = ["Lift", "Done", "Roll", "Call", "Bid", "Beat", "Lead", "Transfer", "Add", "Pick up"]


def make_a_move(phone):
    dock = phone.page.get_by_role("region", name="Your moves")
    expect(dock).to_have_attribute("aria-busy", "false")
    phone.skip_moments()
    playable = dock.get_by_role("group", name="Your hand").get_by_role("button", disabled=False)
    if playable.count():
        playable.first.tap(position={"x": 10, "y": 10})
        expect(playable.first).to_have_attribute("aria-pressed", "true")
    offers = dock.locator(".moves button[aria-disabled=false]")
    labels = offers.all_inner_texts()
    best = next(
        i for verb in PREFERENCE for i, label in enumerate(labels) if label.startswith(verb)
    )
    with phone.page.expect_response("**/moves") as answer:
        offers.nth(best).tap()
    assert answer.value.ok, answer.value.text()


def play_to_the_end(referee, phones):
    deadline = time.monotonic() + 240
    while (game := referee.get_game(phones[0].game_id)).turn:
        assert time.monotonic() < deadline, "The game does not end."
        if game.turn.seat < len(phones):
            phones[game.turn.seat].sees(game.version)
            make_a_move(phones[game.turn.seat])
        else:
            time.sleep(0.05)
    return game


# The option to turn down, and how many bots. Eleven hands leave only a short stock.
SHORTENED = {"meyer": ("lives", 1), "snyd": ("dice", 1), "brede_mette": (None, 9)}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_game_is_played_to_its_result_and_on_to_a_rematch(live, referee, new_phone, ruleset):
    title, (option, bots) = RULESETS[ruleset].words.name, SHORTENED[ruleset]
    ida, bo = phones = new_phone(), new_phone()
    ida.set_up(live.url, title, "Ida")
    if option:
        for left in (5, 4, 3, 2):
            ida.tap("Fewer")
            expect(ida.page.locator("output")).to_have_text(str(left))
    if ruleset == "brede_mette":
        ida.choose("None")  # A time to add at every pile would take minutes.
    ida.choose("Instant")
    bo.join(ida.open_table(), "Bo")
    for seated in range(3, 3 + bots):
        ida.tap("Add a bot")
        expect(ida.listed("Players")).to_have_count(seated)
    ida.page.get_by_label("Who starts").select_option(label="Ida")
    ida.tap("Start the game")
    expect(ida.heading("Table code")).to_be_hidden()

    game = play_to_the_end(referee, phones)

    assert option is None or getattr(game.options, option) == 2
    assert not any(player.away for player in game.players)
    names = [game.players[seat].name for place in game.result.places for seat in place]
    for seat, phone in enumerate(phones):
        assert phone.posts("/moves")
        expect(phone.listed("Places").locator(".name")).to_have_text(names)
        place = next(n for n, seats in enumerate(game.result.places, 1) if seat in seats)
        came = "You won!" if place == 1 else re.compile(f"^You came {place}(nd|rd|th)$")
        expect(phone.heading("You lost" if seat in game.result.losers else came)).to_be_visible()
        assert all(request.url.startswith(f"{live.url}/") for request in phone.requests)

    bo.tap("Rematch")
    ida.tap("Join the rematch")
    expect(bo.button("Start the game")).to_be_visible()
    expect(bo.listed("Players")).to_have_count(2 + bots)
    expect(ida.page).to_have_url(bo.page.url)
    assert bo.game_id == referee.get_game(game.id).rematch_id
    seeded = [*bo.posts("/players"), *ida.posts("/start"), *bo.posts("/rematch")]
    seeds = {request.post_data_json["seed"] for request in seeded}
    assert len(seeds) == 3
    assert all(re.fullmatch("[0-9a-f]{32}", seed) for seed in seeds)
