"""In Brede Mette the others get time to add to a pile, and bots add too."""

from datetime import timedelta

import pytest

from meyer_sdk import verify
from meyer_sdk.brede_mette import Add, Lead, PickUp, Transfer
from tests.support.people import World
from tests.support.playing import kinds, play, seated

# Ida leads a seven to Bo. Hearts are trumps.
HANDS = ["7C 2C 3C", "7S 8C 9C", "7D 7H 4C", "5C 6C 10C"]
NO_SEVENS = ["7C 2C 3C", "7S 8C 9C", "4D 4H 4C", "5C 6C 10C"]


def table(rig, *others, hands=HANDS, then="2H JC QC KC AC", first_seat=0, **settings):
    """Ida, and the people and bots that are named. Gives the people."""
    deck = " ".join([*hands[: len(others) + 1], then]).split()
    settings = {"add_seconds": 3} | settings
    people = seated(rig.client, "brede_mette", 1, settings=settings, script={"deck": deck})
    for other in others:
        if other.islower():
            people[0].add_bot(other)
        else:
            people.append(rig.client.join_game(people[0].game.id, name=other))
    people[0].start(first_seat=first_seat)
    return people


def lead(ida):
    return play(ida, Lead(cards=["7C"]))


def after(rig, seconds):
    return rig.now + timedelta(seconds=seconds)


def test_the_defender_waits_while_a_third_person_may_add(rig):
    ida, bo, eva = table(rig, "Bo", "Eva", turn_seconds=10)
    update = lead(ida)
    turn = update.game.turn
    assert (turn.since, turn.open_from, turn.deadline) == (rig.now, after(rig, 3), after(rig, 13))
    assert update.events[-1].open_from == turn.open_from
    assert PickUp() in bo.refresh().legal_moves

    rig.wait(0.5)
    for move in (PickUp(), Transfer(cards=["7S"])):
        refused = rig.move(bo, bo.game.version, **move.model_dump())
        assert (refused.json()["code"], refused.headers["Retry-After"]) == ("rate_limited", "3")
    assert rig.move(bo, bo.game.version, type="done").json()["code"] == "illegal_move"
    play(eva, Add(cards=["7D"]))
    assert play(bo, Add(cards=["7S"])).game.turn == turn
    rig.wait(2.5)
    assert play(bo, PickUp()).game.turn.open_from is None


def test_a_transferred_pile_is_open_again(rig):
    ida, bo, _ = table(rig, "Bo", "Eva")
    lead(ida)
    rig.wait(3)
    turn = play(bo, Transfer(cards=["7S"])).game.turn
    assert (turn.seat, turn.open_from, turn.away_from) == (0, after(rig, 3), after(rig, 63))


def test_the_pause_does_not_tell_who_holds_what(rig):
    ida, *_ = table(rig, "Bo", "Eva", hands=NO_SEVENS)
    assert lead(ida).game.turn.open_from == after(rig, 3)


@pytest.mark.parametrize("third", ["none", "a bot", "away", "left", "the setting is off"])
def test_there_is_no_pause_without_a_third_person_to_wait_for(rig, third):
    others = {"none": ["Bo"], "a bot": ["Bo", "easy"]}.get(third, ["Bo", "Eva", "easy"])
    ida, bo, *eva = table(rig, *others, add_seconds=0 if third == "the setting is off" else 3)
    if third in ("away", "left"):
        eva[0].set_away() if third == "away" else eva[0].leave()
    assert lead(ida).game.turn.open_from is None
    play(bo, PickUp())


@pytest.mark.parametrize("bot_delay_seconds", [0, 2])
def test_a_bot_that_defends_waits_too(rig, bot_delay_seconds):
    ida, eva = table(rig, "easy", "Eva", bot_delay_seconds=bot_delay_seconds)
    assert lead(ida).game.turn.seat == 1
    rig.wait(2.9)
    version = play(eva, Add(cards=["7D"])).game.version
    assert eva.game.turn.seat == 1
    rig.wait(0.1)
    assert rig.ledger.newest(ida.game.id).version > version


def test_the_turns_clock_runs_from_the_end_of_the_pause(rig):
    ida, *_ = table(rig, "Bo", "Eva", turn_seconds=2)
    version = lead(ida).game.version
    rig.wait(4.9)
    assert ida.refresh().version == version
    rig.wait(0.1)
    assert next(iter(ida.events(after=version))).type == "turn_timed_out"


def test_a_quick_game_has_three_seconds_and_its_rematch_none():
    world = World()
    ida, bo = (world.profile(name).quick(ruleset="brede_mette") for name in ("Ida", "Bo"))
    bo.leave()
    assert (ida.game.settings.add_seconds, ida.rematch().game.settings.add_seconds) == (3, 0)


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_bot_adds_in_the_version_that_opened_the_pile_but_keeps_its_trump(rig, level):
    ida, bo = table(rig, "Bo", level)
    update = lead(ida)
    [added] = (event for event in update.events if event.type == "cards_added")
    assert (added.seat, added.cards, added.stand_in) == (2, ["7D"], None)
    assert [e.cards for e in update.events if e.type == "cards_drawn"] == [["JC"], None]
    rig.wait(60)
    assert bo.play(PickUp(), expected_version=update.game.version).game.state.pile == []


def test_a_bot_adds_the_card_that_it_draws_after_adding(rig):
    hands = ["7C 2C 3C", "5C 8C 9C", "7D 6C 4C"]
    ida, _ = table(rig, "Bo", "normal", hands=hands, then="2H JC 7S KC")
    assert [open_card.card for open_card in lead(ida).game.state.pile] == ["7C", "7D", "7S"]


@pytest.mark.parametrize("third", ["easy", "Eva"])
def test_neither_an_easy_bot_nor_a_stand_in_adds(rig, third):
    ida, _, *eva = table(rig, "Bo", third)
    for person in eva:
        person.set_away()
    assert "cards_added" not in kinds(lead(ida))


def test_a_game_in_which_bots_add_verifies(rig):
    [ida] = seated(rig.client, "brede_mette", 1, settings={"bot_delay_seconds": 0})
    for level in ("normal", "expert", "normal"):
        ida.add_bot(level)
    ida.set_away()
    ida.start(seed="adding")
    for _ in range(200):
        rig.wait(10)
    events = list(ida.events(reveal=True))
    assert "cards_added" in {event.type for event in events}
    verify(ida.refresh(), events)
