"""A restore sends no push a second time, and loses none that was waiting."""

import pytest

from meyer_server.delivery.http import post
from tests.support.moved import MovingWorld


@pytest.fixture
def world(db, service):
    return MovingWorld(db, post=post, push_origin=service.url)


def test_only_a_phone_that_still_waited_gets_the_push(world, service, back_up, restore):
    ida, reached, waiting = world.profile("Ida"), service.phone(), service.phone()
    for phone, failures in ((reached, 1), (waiting, 2)):
        (bo := world.user("u1", "Bo")).ask("PUT", "/me/device", phone.device)
        phone.answers = [503] * failures
    ida.ask("PUT", f"/me/friends/{bo.id}")
    back_up()
    world.rig.wait(6)
    assert (len(reached.received), len(waiting.received)) == (1, 0)
    restore()
    world.rig.wait(60)
    assert (len(reached.received), len(waiting.received)) == (1, 1)
