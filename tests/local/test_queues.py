"""A stored queue, and what a kill leaves of it."""

from datetime import timedelta

import pytest

from meyer_server.local.queues import StoredQueue
from meyer_server.store.sqlite_backlog import SqliteMessages
from meyer_server.store.sqlite_file import SqliteFile
from tests.support.stores import NOON

YEAR = timedelta(days=365)


@pytest.fixture
def start():
    """Each call gives the queue as a new process would find it."""
    stored = SqliteMessages(SqliteFile(), "janitor")
    return lambda now=NOON: StoredQueue(stored, lambda: now)


@pytest.mark.parametrize("delays", [(60, 0), (0, 60), (0, 0)])
def test_identical_messages_wait_as_one_until_the_earlier_moment(start, delays):
    queue = start()
    for delay in delays:
        queue.put("erase", delay)
    for found in (queue, start()):
        assert (found.take_due(), found.next_due) == (["erase"], None)


def test_a_message_is_kept_until_it_is_done(start):
    queue = start()
    queue.put("erase")
    queue.acknowledge(*queue.take_due(), done=False)
    assert start().take_due() == ["erase"]
    queue = start()
    queue.acknowledge(*queue.take_due(), done=True)
    assert start().next_due is None


@pytest.mark.parametrize("delay", [timedelta(), 10 * YEAR])
def test_a_message_that_is_put_while_its_twin_is_handled_comes_at_its_own_moment(start, delay):
    queue = start()
    queue.put("check")
    [message] = queue.take_due()
    queue.put("check", delay.total_seconds())
    assert start().next_due == NOON
    queue.acknowledge(message, done=True)
    assert queue.next_due == start().next_due == NOON + delay
    assert start(NOON + delay).take_due() == ["check"]
