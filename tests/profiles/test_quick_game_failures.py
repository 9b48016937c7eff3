"""A request for a quick game that has no seat yet gives way to the next, different one."""

import uuid
from datetime import timedelta

import pytest

from tests.support.interleaving import overtaken

MEYER = {"ruleset": "meyer"}
pytestmark = pytest.mark.parametrize("someone_waits", [False, True])


def arrivals(world, someone_waits):
    ida, bo, eva = (world.profile(name) for name in ("Ida", "Bo", "Eva"))
    if someone_waits:
        bo.quick()
    return ida, bo, eva


def cut_off(world, profile):
    key = uuid.uuid4()
    world.stores.fail("append")
    assert profile.refused("POST", "/quick-games", MEYER, key) == (503, "unavailable")
    world.stores.recover()
    return key


def test_a_request_that_failed_holds_up_no_other(either_world, someone_waits):
    ida, bo, eva = arrivals(either_world, someone_waits)
    key = cut_off(either_world, ida)
    snyd = ida.quick(ruleset="snyd")
    assert ida.refused("POST", "/quick-games", MEYER, key) == (403, "forbidden")
    assert (ida.games(), ida.games("finished=true")) == ([snyd.game.id], [])
    assert bo.quick().game.id == eva.quick().game.id


@pytest.mark.parametrize("retried_after", [None, 1, 19])
def test_a_request_that_is_about_to_sit_loses_to_another(
    either_world, someone_waits, retried_after
):
    world, key = either_world, uuid.uuid4()
    ida, *_ = arrivals(world, someone_waits)
    if retried_after:
        key = cut_off(world, ida)
        world.rig.wait(retried_after)

    def ask_for_snyd():
        world.rig.now += timedelta(seconds=12)  # At the latest, the first is now over 30 s old.
        return ida.quick(ruleset="snyd")

    world.rig.stop_following()
    with overtaken(world.stores, by=ask_for_snyd) as snyd:
        assert ida.refused("POST", "/quick-games", MEYER, key) == (403, "forbidden")
    assert ida.games() == [snyd[0].game.id]


def test_a_request_that_sits_just_before_it_is_cancelled_keeps_its_seat(
    either_world, someone_waits
):
    ida, *_ = arrivals(either_world, someone_waits)
    key = cut_off(either_world, ida)
    with overtaken(either_world.stores, by=lambda: ida.quick(key)) as meyer:
        refusal = ida.refused("POST", "/quick-games", {"ruleset": "snyd"}, uuid.uuid4())
    assert (refusal, ida.games()) == ((409, "already_waiting"), [meyer[0].game.id])


def test_the_name_that_a_cancelled_request_left_is_erased_with_its_profile(world, someone_waits):
    ida, *_ = arrivals(world, someone_waits)
    cut_off(world, ida)
    ida.quick(ruleset="snyd")
    ida.ask("DELETE", "/me")
    world.rig.wait(3600)
    assert not [item for item in world.stored() if '"Ida"' in item]
