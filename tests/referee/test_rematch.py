import pytest

from meyer_sdk import Forbidden, WrongStatus
from meyer_sdk.snyd import Bid, Lift
from tests.support.people import World
from tests.support.playing import finish, finished, kinds, play, seated, started


@pytest.fixture
def seats(client):
    """Of a game of Snyd that Bo has lost, with a bot in seat 3."""
    table = {"options": {"dice": 1}, "settings": {"turn_seconds": 60}, "script": {"dice": [4] * 4}}
    ida, bo, eva = seated(client, "snyd", 3, **table)
    ida.add_bot("easy", name="Robot")
    ida.start(order=[2, 3, 0, 1], first_seat=0)
    play(ida, Bid(count=1, face=4))
    play(bo, Lift())
    return ida, bo, eva


def test_a_rematch_keeps_all_but_the_script_and_its_first_caller_is_host(seats):
    ida, bo, eva = seats
    new_bo, new_eva, new_ida = bo.rematch(), eva.rematch(), ida.rematch()
    old, new = ida.refresh(), new_ida.game
    assert old.rematch_id == new.id == new_bo.game.id == new_eva.game.id
    assert (new.options, new.settings, new.order) == (old.options, old.settings, [2, 3, 0, 1])
    assert [(p.seat, p.name, p.bot, p.host) for p in new.players] == [
        (0, "Ida", None, False),
        (1, "Bo", None, True),
        (2, "Eva", None, False),
        (3, "Robot", "easy", False),
    ]
    assert not new.scripted
    assert new.fairness.commitment != old.fairness.commitment
    assert new_ida.token != ida.token


def test_the_loser_of_snyd_starts_the_rematch_if_they_came(seats):
    ida, bo, _ = seats
    host, _ = ida.rematch(), bo.rematch()
    update = host.start()
    assert (update.game.turn.seat, "opening_rolled" in kinds(update)) == (1, False)


def test_without_the_loser_the_dice_decide_and_latecomers_stay_out(seats):
    ida, bo, _ = seats
    assert "opening_rolled" in kinds(ida.rematch().start())
    with pytest.raises(WrongStatus):
        bo.rematch()


def test_asking_again_gives_the_same_seat_and_changes_nothing(seats):
    ida, *_ = seats
    first, old_version = ida.rematch(), ida.refresh().version
    again = ida.rematch()
    assert (again.token, again.game, ida.refresh().version) == (
        first.token,
        first.game,
        old_version,
    )


def test_a_newcomer_never_gets_the_seat_of_one_who_may_yet_come(client, seats):
    ida, *_ = seats
    newcomer = client.join_game(ida.rematch().game.id, name="Kaj")
    assert (newcomer.seat, newcomer.game.order) == (4, [3, 0, 4])


def test_one_who_left_the_rematch_does_not_get_that_seat_again(seats):
    ida, bo, _ = seats
    ida.rematch()
    bo.rematch().leave()
    with pytest.raises(Forbidden):
        bo.rematch()


@pytest.mark.parametrize("opener", [0, 1])
def test_a_rematch_that_ended_without_starting_can_be_tried_again(seats, opener):
    ida, bo, eva = seats
    first = ida.rematch()
    first.leave()
    second = seats[opener].rematch()
    assert first.game.id != second.game.id == ida.refresh().rematch_id
    assert {seat.rematch().game.id for seat in (ida, bo, eva)} == {second.game.id}
    assert second.game.series.number == 2


def test_a_rematch_that_was_played_without_someone_is_over_for_them(seats):
    ida, bo, _ = seats
    again = ida.rematch()
    again.start()
    again.leave()
    with pytest.raises(WrongStatus, match="is over"):
        bo.rematch()


def test_there_is_no_rematch_before_the_end(client):
    ida, _ = started(client)
    with pytest.raises(WrongStatus):
        ida.rematch()


def test_the_series_keeps_the_evenings_score(client):
    def score(seat):
        series = seat.refresh().series
        return series.number, [(tally.seat, tally.wins, tally.losses) for tally in series.tally]

    def one_more(winner, loser):
        again = winner.rematch(), loser.rematch()
        assert again[0].game.series.previous_id == winner.game.id
        finish(*again)
        return again

    ida, bo = finished(client)
    assert score(ida) == (1, [(0, 1, 0), (1, 0, 1)])
    ida, bo = one_more(ida, bo)
    bo, ida = one_more(bo, ida)
    assert score(bo) == (3, [(0, 2, 1), (1, 1, 2)])
    again = ida.rematch()
    client.join_game(again.game.id, name="Eva")
    assert score(again) == (4, [(0, 2, 1), (1, 1, 2), (2, 0, 0)])


def test_a_rematch_that_was_never_linked_is_deleted_and_its_opener_can_try_again():
    world = World()
    host = world.nobody.create(name="Ida")
    guest = world.nobody.join(host, name="Ingeborg")
    finish(host, guest)
    world.stores.fail("append", number=2)  # The first opens it, and the second links it.
    assert world.rig.send(guest, "POST", "/rematch").status_code == 503
    world.rig.wait(600)
    assert all(host.game.id in item[:8] for item in world.stored(["log"]) if "Ingeborg" in item)
    again = guest.rematch()
    world.rig.wait(600)
    assert host.rematch().game.id == again.game.id
