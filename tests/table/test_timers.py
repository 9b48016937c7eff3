from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest

from meyer_sdk import Forbidden, VersionConflict
from meyer_sdk.meyer import Call, Pass, Roll
from meyer_server.codec.items import encode
from meyer_server.referee.referee import Referee
from meyer_server.table.commit import Commit
from tests.support.interleaving import overtaken
from tests.support.playing import kinds, play, started, with_bots


def against_a_bot(client, first_seat, **settings):
    ida = with_bots(client, settings=settings)
    ida.start(first_seat=first_seat, seed="start")
    return ida


def since(seat, version):
    return [event.type for event in seat.events(after=version)]


def test_a_bot_pauses_before_its_turn(server, client):
    ida = against_a_bot(client, first_seat=0, bot_delay_seconds=3)
    version = play(ida, Roll(), Call(value=32)).game.version
    server.advance(2.9)
    assert ida.refresh().version == version
    server.advance(0.1)
    assert ida.refresh().version == version + 1


def test_a_bot_pauses_twice_as_long_to_open_and_plays_its_turn_in_one_version(server, client):
    ida = against_a_bot(client, first_seat=1, bot_delay_seconds=3)
    server.advance(5.9)
    assert since(ida, 3) == []
    server.advance(0.1)
    assert (since(ida, 3), ida.refresh().version) == (
        ["dice_rolled", "call_made", "turn_started"],
        4,
    )


def test_a_bot_with_no_pause_moves_in_the_version_that_gave_it_the_turn(client):
    ida = against_a_bot(client, first_seat=1, bot_delay_seconds=0)
    assert (ida.game.version, ida.game.turn.seat, ida.game.state.call.seat) == (3, 0, 1)


def test_at_most_32_bot_moves_join_a_version_and_the_rest_follow_by_themselves(server, client):
    ida = with_bots(client, "snyd", 7, settings={"bot_delay_seconds": 0})
    ida.set_away()
    version = ida.start(seed="start").game.version
    server.advance(0)
    assert ida.refresh().result.reason == "played_out"
    moves = Counter(e.version for e in ida.events() if e.type in ("bid_made", "cups_lifted"))
    assert (moves[version], moves[version + 1] >= 32) == (0, True)
    assert max(moves.values()) <= 1 + 32, "the timer's own move, and those that join it"


def test_an_easy_bot_plays_a_turn_that_runs_out(server, client):
    ida, _ = started(client, settings={"turn_seconds": 30})
    turn = ida.game.turn
    assert turn.deadline - turn.since == timedelta(seconds=30)
    server.advance(20)
    assert play(ida, Roll()).game.turn == turn, "a roll is part of the same turn"
    server.advance(10)
    assert since(ida, ida.game.version) == ["turn_timed_out", "call_made", "turn_started"]


def test_a_week_long_turn_runs_out_on_time(rig):
    week = 7 * 24 * 3600
    ida, _ = started(rig.client, settings={"turn_seconds": week})
    for _ in range(week // 900 - 1):
        rig.wait(900)
    assert rig.ledger.newest(ida.game.id).version == 3
    rig.wait(900)
    assert rig.ledger.newest(ida.game.id).version == 4


def miss_a_turn(server, seat, *others):
    """The others keep the game going until this seat's time has run out once."""
    while (turn := seat.refresh().turn).seat != seat.seat:
        [mover] = (other for other in others if other.seat == turn.seat)
        mover.play(mover.refresh().legal_moves[0])
    server.advance(10)


def test_three_missed_turns_in_a_row_make_a_seat_away_and_a_move_starts_the_count_anew(
    server, client
):
    ida, bo = started(client, "snyd", settings={"turn_seconds": 10, "bot_delay_seconds": 30})
    for _ in range(2):
        miss_a_turn(server, ida, bo)
    while ida.refresh().turn.seat != 0:
        bo.play(bo.refresh().legal_moves[0])
    ida.play(ida.game.legal_moves[0])
    for _ in range(2):
        miss_a_turn(server, ida, bo)
    assert not ida.refresh().players[0].away
    miss_a_turn(server, ida, bo)
    assert ida.refresh().players[0].away


def test_a_phone_that_is_offline_for_ten_turns_has_the_same_seat_by_the_same_token(server, client):
    ida, bo = started(client, options={"lives": 10}, settings={"turn_seconds": 10})
    while sum(e.type == "turn_started" and e.seat == 0 for e in bo.events()) < 11:
        server.advance(1)
    back = client.resume(ida.game.id, ida.token)
    assert (back.seat, back.game.players[0].away) == (0, True)
    assert not back.set_away(False).game.players[0].away


def test_any_move_brings_a_player_back(client):
    ida, _ = started(client)
    ida.set_away()
    assert kinds(ida.play(Roll())) == ["away_changed", "dice_rolled"]


def test_others_can_mark_a_player_away_who_has_kept_them_waiting_for_a_minute(server, client):
    _, bo, _ = started(client, players=3)
    assert bo.game.turn.away_from - bo.game.turn.since == timedelta(minutes=1)
    server.advance(59)
    with pytest.raises(Forbidden):
        bo.set_away(seat=0)
    server.advance(1)
    with pytest.raises(Forbidden):
        bo.set_away(seat=2)
    assert bo.set_away(seat=0).game.players[0].away
    with pytest.raises(Forbidden):
        bo.set_away(False, seat=0)
    assert bo.refresh().turn.seat == 1


def test_where_turns_have_a_limit_nobody_marks_another_away(server, client):
    _, bo = started(client, settings={"turn_seconds": 300})
    assert bo.game.turn.away_from is None
    server.advance(120)
    with pytest.raises(Forbidden):
        bo.set_away(seat=0)


def test_reading_fires_one_overdue_timer_when_its_wake_up_was_lost(rig):
    ida, _ = started(rig.client, settings={"turn_seconds": 10})
    rig.now += timedelta(hours=1)
    rig.runtime.wake_up_queue.take_due()
    game = ida.refresh()
    assert (game.version, game.turn.deadline) == (4, rig.now + timedelta(seconds=10))


@pytest.mark.parametrize("winner", ["move", "timeout"])
def test_of_a_move_and_its_timeout_exactly_one_is_applied_and_the_caller_learns_which(
    watched_rig, winner
):
    rig = watched_rig
    ida, bo = started(rig.client, settings={"turn_seconds": 10})
    play(ida, Roll(), Call(value=54))
    version, referee = bo.refresh().version, Referee(rig.ledger)
    rig.now += timedelta(seconds=10)
    rig.runtime.wake_up_queue.take_due()
    due = rig.ledger.newest(ida.game.id)

    if winner == "move":
        bo.play(Pass())
        referee.wake(due)
        assert since(bo, version) == ["cup_passed", "turn_started"]
    else:
        with overtaken(rig.stores, by=lambda: referee.wake(due)), pytest.raises(VersionConflict):
            bo.play(Pass())
        assert (since(bo, version)[0], bo.game.version) == ("turn_timed_out", version + 1)


def test_a_game_that_reaches_version_ten_thousand_ends_with_a_shared_place(rig):
    ida, _ = started(rig.client)
    rig.ledger.log.append(encode(Commit(replace(rig.ledger.newest(ida.game.id), version=9_998))))
    assert play(ida, Roll()).game.status == "playing"
    result = ida.play(Call(value=54)).game.result
    assert (result.reason, result.places, result.losers) == ("too_long", [[0, 1]], [])
