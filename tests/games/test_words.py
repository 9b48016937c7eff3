"""What a newcomer is told: who lost what and why, and why a card cannot be played."""

import random

import pytest

from meyer_sdk import brede_mette, snyd
from meyer_sdk.meyer import Call, Lift, Pass, Roll, RollBlind
from tests.games.scripted import card_game, dice_game
from tests.support.playing import play, play_out, started


def told(update):
    return " ".join(event.text for event in update.events)


def reasons(seat):
    return {blocked.card: (blocked.reason, blocked.detail) for blocked in seat.choices().blocked}


@pytest.mark.parametrize(
    ("call", "verdict"),
    [
        (53, "Meldingen var 53, så den holdt, og du tabte runden. Du mistede et liv"),
        (62, "Meldingen var 62, så Ida løj og tabte runden. Ida mistede et liv"),
        (21, "så Ida løj og tabte runden. Ida mistede to liv, da der var meldt Meyer,"),
    ],
)
def test_a_lift_tells_a_liar_from_a_doubter(server, call, verdict):
    ida, bo = dice_game(server.client(language="da"), "meyer", "53")
    play(ida, Roll(), Call(value=call))
    assert verdict in told(play(bo, Lift()))


def test_whoever_passed_the_cup_loses_for_that_and_is_no_liar(client):
    ida, bo, eva = dice_game(client, "meyer", "53", 3)
    play(ida, Roll(), Call(value=62))
    play(bo, Pass())
    lifted = play(eva, Lift())
    assert "it did not hold, and Bo lost the round for passing it on." in told(lifted)
    assert lifted.game.state.last_lift.thrown_by == ida.seat


def test_whoever_rolled_blind_is_no_liar(client):
    ida, bo = dice_game(client, "meyer", "65 41 42", blind_roll=True)
    play(ida, Roll(), Call(value=65))
    play(bo, Roll(), RollBlind())
    assert "Bo lost the round on a blind roll." in told(play(ida, Lift()))


@pytest.mark.parametrize(
    ("on_32", "words"),
    [
        ("rethrow", "Ida rolled 32, showed it and got to roll again."),
        ("toast", "Cheers, everyone! Ida rolled 32, so the round ends with no life lost."),
    ],
)
def test_everyone_hears_what_a_32_led_to(client, on_32, words):
    ida, bo = dice_game(client, "meyer", "32 65", on_32=on_32)
    play(ida, Roll())
    assert words in [event.text for event in bo.events()]


def test_at_snyd_the_first_to_be_rid_of_all_dice_is_told_as_the_winner(client):
    ida, bo = dice_game(client, "snyd", "1 4", dice=1, stairs=False)
    play(ida, snyd.Bid(count=2, face=6))
    assert told(play(bo, Lift())) == (
        "You lifted the cups and found 1 six, counting jokers. "
        "The bid was 2 sixes, so Ida lied and lost the round. "
        "You won the round and put a die away. You ran out of dice first, and so have won. "
        "Ida ended up as the last with dice. The game is over. You won, and Ida lost."
    )


def test_brede_mette_ends_with_a_word_of_the_queen(client):
    ida, bo = started(client, "brede_mette")
    play_out([ida, bo], random.Random(1))
    [holder] = (seat for seat in (ida, bo) if "QD" in seat.refresh().state.hand)
    assert list(holder.events())[-1].text.startswith("You ended up with the queen of diamonds")
    assert reasons(holder)["QD"] == ("game_over", "The game is over.")


def test_a_card_that_cannot_be_played_says_why_on_turn_and_off(client):
    ida, bo, eva = card_game(client, "7H 2D 3D", "6H QD 2C", "7S 3S 4S", then="5C AH AS AD")
    assert reasons(ida) == {}
    assert reasons(eva)["7S"] == ("not_on_turn", "Wait for Ida to lead.")
    play(ida, brede_mette.Lead(cards=["7H"]))
    assert reasons(bo) == {
        "6H": ("does_not_beat", "Only a higher heart or a trump (clubs) beats the 7 of hearts."),
        "QD": ("queen_cannot_beat", "Brede Mette never beats a card."),
    }
    assert [choice.label for choice in bo.choices().choices] == ["Beat 7♥ with 2♣", "Pick up"]
    assert {card: why for card, (why, _) in reasons(eva).items()} == {
        "3S": "wrong_rank",
        "4S": "wrong_rank",
    }
