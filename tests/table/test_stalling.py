"""Nobody can keep another from moving, or run a game up without playing."""

from datetime import timedelta

import pytest

from meyer_sdk import Forbidden, VersionConflict
from meyer_sdk.meyer import Call, Lift, Roll
from meyer_server.games import RULESETS
from tests.support.interleaving import overtaken
from tests.support.playing import kinds, play, seated, started, with_bots


def flicker(seat, times=1):
    for _ in range(times):
        seat.set_away()
        seat.set_away(False)


def test_a_move_lands_though_another_comes_and_goes_between_its_view_and_its_write(either_rig):
    ida, _, eva = started(either_rig.client, players=3)
    flicker(eva)
    with overtaken(either_rig.stores, by=lambda: flicker(eva)):
        assert kinds(ida.play(Roll(), expected_version=4)) == ["dice_rolled"]


def test_a_move_after_versions_of_presence_is_still_one_read_and_one_write(watched_rig):
    ida, _, eva, kaj = started(watched_rig.client, players=4)
    flicker(eva)
    kaj.leave()
    watched_rig.stores.calls.clear()
    ida.play(Roll())
    assert watched_rig.stores.log_calls == ["newest", "append"]


@pytest.mark.parametrize("before", [0, 1, 7])
def test_a_move_that_landed_after_versions_of_presence_gets_its_first_answer_again(client, before):
    ida, _, eva = started(client, players=3)
    seen = ida.game.version
    flicker(eva, before)
    first = ida.play(Roll(), expected_version=seen)
    flicker(eva, 2)
    play(ida, Call(value=54))
    assert ida.play(Roll(), expected_version=seen) == first


def test_nobody_lifts_a_call_that_they_never_saw_however_alike_it_is(client):
    ida, bo = started(client, script={"dice": [4, 1] * 5})
    for seat in (ida, bo, ida):
        play(seat, Roll(), Call(value=41))
    seen = bo.refresh()
    for seat in (bo, ida):
        play(seat, Roll(), Call(value=41))
    flicker(ida)
    assert bo.refresh().state == seen.state
    with pytest.raises(VersionConflict):
        bo.play(Lift(), expected_version=seen.version)


def test_a_seat_goes_away_a_hundred_times_and_always_comes_back(client):
    ida, bo = started(client)
    flicker(bo, 99)
    bo.set_away()
    assert not bo.set_away(False).game.players[1].away
    with pytest.raises(Forbidden, match="too often"):
        bo.set_away()
    assert (ida.set_away().game.version, ida.game.status) == (3 + 200 + 1, "playing")


def test_taking_new_seats_buys_no_more_than_a_thousand_absences(rig):
    ida, _ = seated(rig.client)
    referee = rig.functions.referee  # Two thousand requests would be slow.
    rig.stop_following()
    for _ in range(10):
        guest = rig.client.join_game(ida.game.id, name="Guest")
        table = rig.ledger.newest(ida.game.id)
        for away in (True, False) * 100:
            table = referee.set_away(table, guest.token, guest.seat, away).commit.table
        guest.leave()
    with pytest.raises(Forbidden):
        rig.client.join_game(ida.game.id, name="Guest").set_away()
    assert ida.refresh().version == 2 + 10 * 2 + 1000 * 2 + 1


def test_one_who_is_marked_away_has_that_turn_played_at_once(server, client):
    ida, bo, _ = started(client, players=3, settings={"bot_delay_seconds": 30})
    flicker(ida, 100)
    server.advance(60)
    assert kinds(bo.set_away(seat=0)) == [
        "away_changed",
        "dice_rolled",
        "call_made",
        "turn_started",
    ]


def wait_before_away(seat):
    turn = seat.refresh().turn
    return turn.away_from - turn.since


def test_in_a_game_of_two_the_other_is_marked_away_after_a_day(server, client):
    _, bo = started(client)
    assert wait_before_away(bo) == timedelta(days=1)
    server.advance(24 * 3600 - 1)
    with pytest.raises(Forbidden, match="a day"):
        bo.set_away(seat=0)
    server.advance(1)
    assert bo.set_away(seat=0).game.players[0].away


@pytest.mark.parametrize("third", ["is a bot", "is away", "has left", "is out"])
def test_a_third_seat_shortens_the_wait_only_while_a_person_plays_it(server, client, third):
    ida, bo, *rest = seated(client, players=2 if third == "is a bot" else 3, options={"lives": 1})
    if third == "is a bot":
        ida.add_bot("easy")
    ida.start(first_seat=1 if third == "is out" else 0)
    for eva in rest:
        assert wait_before_away(bo) == timedelta(minutes=1)
        if third == "is out":
            play(bo, Roll(), Call(value=32))
            play(eva, Lift())
        else:
            eva.set_away() if third == "is away" else eva.leave()
    server.advance(61)
    assert wait_before_away(bo) == timedelta(days=1)
    waited_for = bo.game.turn.seat
    with pytest.raises(Forbidden):
        (bo, ida)[waited_for].set_away(seat=waited_for)


def test_nobody_gets_a_table_to_themselves_by_marking_the_others_one_at_a_time(server, client):
    ida, bo, eva = started(client, players=3)
    server.advance(60)
    assert eva.set_away(seat=0).game.turn.seat == 1
    server.advance(60)
    for asker in (eva, ida):
        with pytest.raises(Forbidden):
            asker.set_away(seat=1)
    eva.set_away()
    with pytest.raises(Forbidden):
        eva.set_away(seat=1)
    assert wait_before_away(bo) == timedelta(days=1)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_full_table_of_bots_that_nobody_plays_at_is_at_most_150_versions(server, client, ruleset):
    ida = with_bots(client, ruleset, 15, options={"lives": 10} if ruleset == "meyer" else None)
    ida.set_away()
    ida.start(seed="start")
    server.advance(3600)
    assert ida.refresh().result.reason in ("played_out", "stalemate")
    assert ida.game.version <= 150


def test_bots_pause_for_fifty_turns_and_again_once_a_person_has_moved(server, client):
    # A pause never outlasts the turn, so every turn here takes two seconds.
    ida, *others = started(client, players=4, options={"lives": 10}, settings={"turn_seconds": 2})
    for seat in (*others, ida):
        seat.set_away()
    start = ida.game.version
    server.advance(2 * 49)
    assert ida.refresh().version == start + 49
    ida.set_away(False)
    for _ in ("the fiftieth turn", "one of Ida's that runs out"):
        server.advance(2)
        assert ida.refresh().turn.seat == 0

    ida.play(ida.play(Roll()).game.legal_moves[0])
    assert ida.refresh().turn.seat == 1
