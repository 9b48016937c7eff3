"""Each store call fails in turn, before it lands and after, while clients send it all again.

That is also what a job meets when it is killed half way, at every point where it can be.
"""

import uuid

import pytest

from tests.support.people import Caller, World
from tests.support.stores import on_dynamodb

NAME = "Ingeborg Tusindfryd"


def until_answered(caller, *request):
    key = uuid.uuid4()
    answer = caller.send(*request, key=key)
    answer = caller.send(*request, key=key) if answer.status_code == 503 else answer
    assert answer.is_success, answer.text
    return answer.json() if answer.content else None


def seating(world):
    bo = world.profile("Bo")
    host = bo.create()
    yield
    session = until_answered(world.nobody, "POST", "/profiles", {"name": NAME})
    ida = Caller(world, bo.app, session["token"])
    own = until_answered(ida, "POST", "/games", {"ruleset": "snyd"})["game"]["id"]
    until_answered(ida, "POST", f"/games/{host.game.id}/players", {})
    until_answered(Caller(world, bo.app, host.token), "POST", f"/games/{host.game.id}/start", {})
    until_answered(Caller(world, bo.app, host.token), "DELETE", f"/games/{host.game.id}/players/0")
    yield
    assert (ida.stats, bo.stats) == ({"meyer": (1, 1, 0)}, {"meyer": (1, 0, 1)})
    assert (ida.games(), ida.games("finished=true")) == ([own], [host.game.id])


def erasing(world):
    ida, bo = world.user("7", NAME), world.profile("Bo")
    lobby = bo.join(ida.create())
    ida.create().leave()
    yield
    until_answered(ida, "DELETE", "/me")
    yield lambda: len({NAME in world.rig.send(lobby, "GET", p).text for p in ("", "/events")}) == 1
    assert sum(NAME in item or ida.id in item for item in world.stored()) == 1


def deleting(world):
    host = world.profile(NAME).create()
    host.add_bot()
    yield
    until_answered(world.backend, "DELETE", f"/app/games/{host.game.id}")
    yield lambda: world.rig.send(host, "GET", "/versions/2").status_code == 404
    assert len(world.naming(host.game.id)) == 2


def run(story, world, moment="before", failing=None):
    """A story sets up, acts while a call fails, says what a reader may see, and checks the end."""
    steps = story(world)
    next(steps)
    world.stores.calls.clear()
    if failing:
        world.stores.fail(number=failing, moment=moment)
    looks_whole = next(steps)
    world.rig.wait(0)
    calls = len(world.stores.calls)
    assert not failing or failing <= calls
    assert not looks_whole or looks_whole()
    world.rig.wait(60)
    next(steps, None)
    return calls


@pytest.mark.parametrize("moment", ["before", "afterwards"])
@pytest.mark.parametrize("story", [seating, erasing, deleting])
@pytest.mark.slow
def test_nothing_is_lost_doubled_or_left_half_done_whichever_call_fails(story, moment):
    for failing in range(1, run(story, World()) + 1):
        run(story, World(), moment, failing)


@pytest.mark.parametrize("story", [erasing, deleting])
def test_on_dynamodb_a_job_that_is_cut_off_half_way_is_finished_later(story):
    healthy = World()
    run(story, healthy)
    changes = [n for n, call in enumerate(healthy.stores.calls, 1) if call in ("rewrite", "delete")]
    with on_dynamodb() as stores:
        run(story, World(stores), "afterwards", changes[0])
