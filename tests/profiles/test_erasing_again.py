"""Only a token that was good at a profile's erasure can repeat it, or learn of it that way."""

import pytest

from meyer_server.store.rows import Row, RowKey, Write
from meyer_server.tombstones import ErasedProfile, copy_tombstones, put_tombstone
from tests.support.interleaving import overtaken
from tests.support.people import Caller, World


def second_phone(world, profile):
    code = profile.ask("POST", "/me/link-codes")["code"]
    return world.nobody.session("/sessions", {"code": code})


def erase_with(world, token):
    """Gives all that the caller can see of the answer, and the calls that it cost the store."""
    world.stores.calls.clear()
    answer = Caller(world, world.nobody.app, token).send("DELETE", "/me")
    problem = answer.json() | {"request_id": None} if answer.content else None
    return answer.status_code, dict(answer.headers), problem, list(world.stores.calls)


@pytest.mark.parametrize("form", ["profile.{}.wrong", "profile.{}.", "profile.{}", "{}"])
def test_a_wrong_token_is_told_nothing_and_queues_nothing(world, ida, bo, form):
    ida.ask("DELETE", "/me")
    world.rig.stop_following()
    before = world.stored()
    ids = ida.id, bo.id, "X" * len(ida.id)
    erased, live, unknown = (erase_with(world, form.format(one)) for one in ids)
    assert erased[0] == 401
    assert erased == live == unknown
    assert world.stored() == before
    assert not world.rig.runtime.janitor_queue


def test_each_live_session_can_repeat_the_erasure_and_no_ended_one(either_world):
    world = either_world
    lost = world.profile("Ida")
    ida = second_phone(world, lost)
    ida.ask("DELETE", "/me/sessions")
    tablet = second_phone(world, ida)
    ida.ask("DELETE", "/me")
    world.rig.wait(3600)
    assert [one.send("DELETE", "/me").status_code for one in (ida, tablet, lost)] == [204, 204, 401]


def test_a_repeat_succeeds_when_the_first_try_overtakes_it(world, ida):
    with overtaken(world.stores, by=lambda: ida.send("DELETE", "/me"), before="get_many"):
        assert ida.send("DELETE", "/me").status_code == 204


def test_a_tombstone_of_release_1_1_opens_and_takes_no_token(world, ida):
    row = Row("GONE", '{"profile_id":"GONE"}', "revision", None)
    world.stores.rows.write([Write(RowKey("erasure#all", "GONE"), row)])
    assert erase_with(world, "profile.GONE.any")[0] == 401


def test_a_restore_does_not_bring_back_a_session_that_ended_before_the_erasure():
    world, left_behind = World(), World().rig.functions.records
    lost = world.profile("Ida")
    put_tombstone(left_behind, ErasedProfile(lost.id))
    copy_tombstones(left_behind, world.rig.functions.records)
    world.rig.functions.jobs.sweep()
    world.rig.wait(1)
    assert lost.refused("GET", "/me")[0] == lost.refused("DELETE", "/me")[0] == 401
