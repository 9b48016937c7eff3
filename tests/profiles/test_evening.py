"""Coming back to a chain of rematches, after missing or leaving some of its games."""

import pytest

from meyer_sdk import Forbidden, WrongStatus
from tests.support.interleaving import overtaken
from tests.support.playing import finish

PRIVATE = {"spectators": False}


def score(seat):
    return {row.seat: (row.wins, row.losses) for row in seat.refresh().series.tally}


def first_game(world, anna):
    """Anna, in seat 0, beats Bo. Then Bo and a newcomer open the second game."""
    annas, bos = world.finished(anna, world.profile("Bo"), settings=PRIVATE)
    bos = bos.rematch()
    return annas, bos, world.nobody.join(bos, name="Eva")


def play_on(bos, evas, games):
    """Bo wins so many games. Gives the two seats in the lobby after them."""
    for _ in range(games):
        finish(bos, evas)
        bos, evas = bos.rematch(), evas.rematch()
    return bos, evas


@pytest.fixture
def anna(world):
    return world.profile("Anna")


@pytest.mark.parametrize("way", ["rematch", "code"])
@pytest.mark.parametrize("missed", [1, 9])
def test_a_profile_that_missed_games_gets_its_seat_and_its_row_back(world, anna, way, missed):
    annas, *others = first_game(world, anna)
    bos, _ = play_on(*others, missed)
    assert "Anna" not in str(world.naming(bos.game.id))
    back = annas.rematch() if way == "rematch" else anna.join(bos)
    assert (back.game.id, back.seat) == (bos.game.id, 0)
    assert score(back) == {0: (1, 0), 1: (missed, 1), 2: (0, missed)}
    assert annas.rematch().token == anna.join(bos).token == back.token


def test_a_seat_is_kept_for_ten_games(world, anna):
    annas, *others = first_game(world, anna)
    bos, _ = play_on(*others, 10)
    with pytest.raises(WrongStatus):
        annas.rematch()
    assert anna.join(bos).seat == 3


@pytest.mark.parametrize("way", ["rematch", "code"])
@pytest.mark.parametrize("left", ["the lobby", "the game"])
def test_leaving_a_game_wipes_no_loss(world, anna, way, left):
    bos, annas = world.finished(world.profile("Bo"), anna, settings=PRIVATE)
    bos, second = bos.rematch(), annas.rematch()
    evas = world.nobody.join(bos, name="Eva")
    if left == "the game":
        bos.start()
        second.leave()
        evas.leave()
        bos = bos.rematch()
    else:
        second.leave()
        bos, _ = play_on(bos, evas, 1)
    back = annas.rematch() if way == "rematch" else anna.join(bos)
    assert (back.seat, score(back)[1]) == (1, (0, 2 if left == "the game" else 1))


def test_the_row_follows_a_profile_that_leaves_a_lobby_and_sits_down_again(world, anna):
    bos, annas = world.finished(world.profile("Bo"), anna)
    bos = bos.rematch()
    annas.rematch().leave()
    anna.join(bos).leave()
    again = anna.join(bos)
    assert score(again) == {0: (1, 0), 3: (0, 1)}
    finish(bos, again)
    again.leave()
    assert score(bos.rematch()) == {0: (2, 0), 3: (0, 2)}
    assert annas.rematch().seat == 3


def test_an_erased_seat_is_not_tied_to_its_profile_again(world, anna):
    annas, bos, _ = first_game(world, anna)
    annas.leave(erase=True)
    assert anna.join(bos).seat == 3


def test_a_guest_who_missed_a_rematch_is_told_when_to_ask_and_then_joins_the_next(world):
    annas = world.nobody.create(name="Anna", settings=PRIVATE)
    bos = world.nobody.join(annas, name="Bo")
    finish(annas, bos)
    bos = bos.rematch()
    evas = world.nobody.join(bos, name="Eva")
    bos.start()
    with pytest.raises(WrongStatus, match="Ask again when it is over"):
        annas.rematch()
    evas.leave()
    with pytest.raises(WrongStatus, match="Ask again once"):
        annas.rematch()
    third, back = bos.rematch(), annas.rematch()
    assert (back.game.id, back.seat, score(back)[0]) == (third.game.id, 0, (1, 0))
    assert annas.rematch().token == back.token


def test_a_guest_gets_no_second_seat_with_an_older_token(world):
    first = world.nobody.create(name="Anna")
    bos = world.nobody.join(first, name="Bo")
    finish(first, bos)
    second = first.rematch()
    finish(second, bos.rematch())
    third = second.rematch()
    second.leave()
    with pytest.raises(Forbidden):
        first.rematch()
    assert third.refresh().order == [0]


def test_one_whom_the_host_removed_is_not_led_to_the_next_game(world, anna):
    annas, bos, evas = first_game(world, anna)
    bos.remove_player(annas.rematch().seat)
    play_on(bos, evas, 1)
    with pytest.raises(Forbidden, match="removed"):
        annas.rematch()


def test_a_name_that_is_erased_on_its_way_to_a_later_game_is_erased_there(world, anna):
    annas, *others = first_game(world, anna)
    bos, _ = play_on(*others, 1)
    with overtaken(world.stores, by=lambda: annas.leave(erase=True)):
        assert world.rig.send(annas, "POST", "/rematch", {}).status_code == 401
    assert "Anna" not in str(world.naming(bos.game.id))
