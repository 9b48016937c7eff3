from datetime import timedelta

import pytest

from meyer_server.api.subscriptions import Subscription, Subscriptions
from meyer_server.store.records import Records
from tests.support.stores import NOON


@pytest.fixture
def subscriptions(either_store):
    return Subscriptions(Records(either_store.rows, lambda: NOON))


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


def test_a_subscription_older_than_any_socket_is_passed_over(subscriptions, either_store):
    subscriptions.add(following("1", "A"))
    later = Records(either_store.rows, lambda: NOON + timedelta(hours=2, seconds=1))
    assert Subscriptions(later).to("A") == []
