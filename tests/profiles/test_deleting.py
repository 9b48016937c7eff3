"""A game is whole, or it is gone."""

import uuid

import pytest

from meyer_sdk import GameNotFound
from tests.support.interleaving import overtaken
from tests.support.people import Caller
from tests.support.playing import finish

DAY = 24 * 3600


def items_of(world, seat):
    return world.naming(seat.game.id)


def delete(world, seat):
    world.backend.ask("DELETE", f"/app/games/{seat.game.id}")


def is_there(world, seat):
    return world.rig.ledger.find(seat.game.id) is not None


def test_a_deleted_game_leaves_its_id_alone_and_no_repeat_brings_it_back(either_world):
    world = either_world
    ida, bo = world.profile("Ida"), world.profile("Bo")
    create = ("POST", "/games", {"ruleset": "meyer"}, uuid.uuid4())
    ida.ask(*create)
    [lobby_id], (host, _) = ida.games(), world.finished(ida, bo)
    for _ in range(2):
        delete(world, host)
        world.backend.ask("DELETE", f"/app/games/{lobby_id}")
    with pytest.raises(GameNotFound):
        host.refresh()
    assert ida.refused(*create) == (404, "game_not_found")
    assert (ida.games(), ida.games("finished=true"), ida.stats) == ([], [], {"meyer": (1, 1, 0)})
    tombstone_and_erasure = items_of(world, host)
    assert len(tombstone_and_erasure) == 2
    assert not any("Ida" in item or ida.id in item for item in tombstone_and_erasure)


def test_a_write_that_was_under_way_neither_brings_the_game_back_nor_stays(either_world):
    world = either_world
    host = world.nobody.create(name="Ida")
    guest = world.nobody.join(host, name="Bo")
    host.start(first_seat=0)
    with overtaken(world.stores, by=lambda: (guest.set_away(), delete(world, host))):
        world.rig.move(host, 3, type="roll")
    assert not is_there(world, host)
    world.rig.wait(600)
    assert len(items_of(world, host)) == 2


@pytest.mark.parametrize("path", ["/events", "/versions/2"])
def test_a_reader_never_meets_a_game_that_has_lost_its_beginning(either_world, path):
    world = either_world
    host = world.nobody.create(name="Ida")
    world.nobody.join(host, name="Bo")
    with overtaken(world.stores, by=lambda: delete(world, host), before="after"):
        assert world.rig.send(host, "GET", path).json()["code"] == "game_not_found"


def test_a_game_of_more_versions_than_one_step_takes_is_deleted_whole(world):
    host = world.nobody.create(name="Ida")
    for number in range(200):
        host.set_away(number % 2 == 0)
    delete(world, host)
    world.rig.wait(0)
    assert len(items_of(world, host)) == 2


def test_by_default_everything_is_kept(world):
    ida = world.profile("Ida")
    lobby = ida.create()
    world.rig.functions.jobs.sweep()
    world.rig.wait(3650 * DAY)
    assert ida.games() == [lobby.game.id]


def test_a_game_goes_that_long_after_its_last_version(world):
    world.change_app(retention_days=30)
    host, others = world.nobody.create(name="Ida"), world.outsider.create(name="Ida")
    world.rig.wait(20 * DAY)
    world.nobody.join(host, name="Bo")
    world.rig.wait(30 * DAY - 1)
    assert is_there(world, host)
    world.rig.wait(1)
    assert (len(items_of(world, host)), is_there(world, host)) == (2, False)
    assert is_there(world, others)


def test_a_profile_goes_that_long_after_its_last_session_or_game(world):
    world.change_app(retention_days=30)
    idle, back, playing = (world.user(name, name) for name in ("Idle", "Back", "Playing"))
    lobby = playing.create()
    world.rig.wait(20 * DAY)
    world.user("Back", "Back")
    lobby.add_bot()

    def left():
        return [person.send("GET", "/me").is_success for person in (idle, back, playing)]

    world.rig.wait(10 * DAY)
    assert left() == [False, True, True]
    assert sum(idle.id in item for item in world.stored()) == 1
    world.rig.wait(20 * DAY)
    assert left() == [False, False, False]


def test_a_sweep_brings_what_was_made_before_under_retention(either_world):
    world = either_world
    ida, old = world.profile("Ida"), world.nobody.create(name="Bo")
    world.rig.wait(20 * DAY)
    young = world.nobody.create(name="Bo")
    world.change_app(retention_days=10)
    world.rig.functions.jobs.sweep()
    world.rig.wait(0)
    assert (is_there(world, old), is_there(world, young)) == (False, True)
    assert ida.refused("GET", "/me") == (401, "unauthorized")
    world.rig.wait(10 * DAY)
    assert not is_there(world, young)


def test_a_game_that_moves_as_its_time_runs_out_is_kept(either_world):
    world = either_world
    world.change_app(retention_days=1)
    host = world.nobody.create(name="Ida")
    with overtaken(world.stores, by=host.add_bot):
        world.rig.wait(DAY)
    assert len(host.refresh().players) == 2


def test_a_user_who_signs_in_as_their_time_runs_out_is_kept(either_world):
    world = either_world
    world.change_app(retention_days=1)
    ida = world.user("7", "Ida")
    with overtaken(world.stores, by=lambda: world.user("7", "Ida"), before="write"):
        world.rig.wait(DAY)
    assert ida.games() == []


def test_erasing_an_expired_profile_does_not_renew_its_expired_games(world):
    guest = Caller(world, world.nobody.app, None)
    games = []
    for _ in range(20):
        host = world.profile("Ida").create()
        finish(host, guest.join(host, name="Bodil"))
        games.append(host)
    world.rig.wait(400 * DAY)
    world.change_app(retention_days=30)
    world.rig.functions.jobs.sweep()
    world.rig.wait(0)
    assert not any(is_there(world, host) for host in games)
    assert not any("Bodil" in item for item in world.stored())


HOUSEKEEPING = {
    "erasing a profile": lambda world, bo, seat: bo.ask("DELETE", "/me"),
    "erasing a seat": lambda world, bo, seat: world.rig.send(
        seat, "DELETE", "/players/1?erase=true"
    ),
    "signing out": lambda world, bo, seat: bo.ask("DELETE", "/me/sessions"),
}


@pytest.mark.parametrize("housekeeping", HOUSEKEEPING)
@pytest.mark.parametrize("players", [2, 3], ids=["it ends", "a bot plays on"])
def test_housekeeping_renews_neither_a_game_nor_the_others_in_it(world, housekeeping, players):
    world.change_app(retention_days=30)
    ida, bo = world.profile("Ida"), world.profile("Bo")
    host = ida.create()
    seat, *_ = bo.join(host), *(world.nobody.join(host, name="Eva") for _ in range(players - 2))
    host.start(first_seat=1)
    world.rig.wait(29 * DAY)
    HOUSEKEEPING[housekeeping](world, bo, seat)
    world.rig.wait(60)
    assert (host.refresh().version > players + 1, ida.send("GET", "/me").is_success) == (True, True)
    world.rig.wait(DAY)
    assert (is_there(world, host), ida.send("GET", "/me").is_success) == (False, False)


def test_a_slow_game_is_kept_for_as_long_as_its_turns_are_running_out(world):
    world.change_app(retention_days=2)
    host = world.nobody.create("snyd", name="Ida", settings={"turn_seconds": DAY})
    for name in ("Bo", "Eva"):
        world.nobody.join(host, name=name)
    host.start()
    for _ in range(5):
        world.rig.wait(DAY)
    assert is_there(world, host)
