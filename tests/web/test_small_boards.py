"""The most crowded boards fit the smallest phones, in Danish and with long names."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from meyer_sdk.brede_mette import Lead, PickUp
from meyer_sdk.meyer import Call, Lift, Pass, Roll
from meyer_sdk.snyd import Bid
from tests.support.playing import play

pytestmark = pytest.mark.phone(locale="da")


@pytest.fixture
def seated(live, referee, phone):
    """The first seat starts, and the second is on the phone, where a lift stays."""
    phone.page.clock.set_fixed_time(datetime.now(UTC))

    def seated(ruleset, players, **game):
        host = referee.create_game(ruleset, name="Anne-Margrethe Kjærgård", **game)
        names = [f"Christian Frederiksen {seat}" for seat in range(1, players)]
        seats = [host, *(referee.join_game(host.game.id, name=name) for name in names)]
        host.start(first_seat=0)
        phone.take_over(live.url, seats[1])
        return seats

    return seated


def fits_with(phone, selector):
    expect(phone.page.locator(selector).last).not_to_be_empty()
    assert phone.misfits() == []


def test_meyers_calls_with_their_odds_and_a_long_verdict(seated, phone):
    settings = {"turn_seconds": 600, "forfeit_after": 1}
    seats = seated("meyer", 5, options={"blind_roll": True, "lives": 2}, settings=settings)
    play(seats[0], Roll(), Call(value=32))
    phone.sees(play(seats[1], Roll()).game.version)
    phone.tap("Vis chancerne")
    fits_with(phone, ".help .chance")

    play(seats[1], Call(value=21))
    play(seats[2], Pass())
    play(seats[3], Lift())
    fits_with(phone, ".fallen")


def test_snyds_bids_with_their_odds_and_a_lift_of_sixteen_hands(seated, phone):
    seats = seated("snyd", 16)
    phone.sees(play(seats[0], Bid(count=2, face=None)).game.version)
    phone.tap("Vis chancerne")
    fits_with(phone, ".help .chance")

    phone.tap("Løft")
    fits_with(phone, ".verdict")


def test_the_pile_over_a_hand_of_23_cards(seated, phone):
    attacker, defender = seated("brede_mette", 2)
    phone.tap("Nej tak")
    for cards in range(3, 24):
        play(attacker, Lead(cards=attacker.refresh().state.hand[:1]))
        if cards < 23:
            play(defender, PickUp())
    phone.sees(attacker.game.version)
    fits_with(phone, ".pile")


def test_the_suits_and_the_trump_over_two_rows_of_buttons(seated, phone):
    deck = ["7H", "7C", "7D", "7S", "9H", "2S", "3D", "4D", "5D", "3S"]
    seats = seated("brede_mette", 3, script={"deck": deck})
    phone.sees(play(seats[0], Lead(cards=deck[:3])).game.version)
    phone.tap("spar 7")
    expect(phone.button("Send bunken")).to_be_enabled()
    fits_with(phone, ".help")
