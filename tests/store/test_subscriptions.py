import time

import pytest

from meyer_server.store.subscriptions import DynamoSubscriptions, MemorySubscriptions, Subscription
from tests.support.dynamodb import mocked_table


@pytest.fixture
def on_dynamodb():
    with mocked_table("transient", pk="S", sk="S") as client:
        yield DynamoSubscriptions(client, "transient")


@pytest.fixture(params=["memory", "dynamodb"])
def subscriptions(request):
    return (
        MemorySubscriptions()
        if request.param == "memory"
        else request.getfixturevalue("on_dynamodb")
    )


def following(socket_id, game_id):
    return Subscription(socket_id, game_id, seat=None, language="da", since=3)


def test_a_socket_has_one_subscription_until_it_is_removed(subscriptions):
    for subscription in (following("1", "A"), following("2", "A"), following("1", "B")):
        subscriptions.add(subscription)
    assert (subscriptions.to("A"), subscriptions.to("B")) == (
        [following("2", "A")],
        [following("1", "B")],
    )
    for socket_id in ("1", "1", "never seen"):
        subscriptions.remove(socket_id)
    assert (subscriptions.to("A"), subscriptions.to("B")) == ([following("2", "A")], [])


def test_a_subscription_older_than_any_socket_is_passed_over(on_dynamodb, monkeypatch):
    on_dynamodb.add(following("1", "A"))
    later = time.time() + 2 * 3600 + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert on_dynamodb.to("A") == []
