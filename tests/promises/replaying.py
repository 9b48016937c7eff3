"""What the tests of a reopened snapshot share."""

import pytest

from meyer_server.accounts.profile import find_account
from meyer_server.accounts.sessions import profile_id_in
from tests.promises.releases import as_then, lines, with_todays_wait
from tests.promises.reopening import outcome

on_both_stores = pytest.mark.parametrize("store", ["sqlite", "dynamodb"])
on_dynamodb_alone = pytest.mark.parametrize("store", ["dynamodb"])


def only(its_queue, **fields):
    return lambda queue, message: queue == its_queue and fields.items() <= message.items()


def replay(world, snapshot, session, until=None, amended=lambda request, then: then):
    """Sends the requests of a session in `recording/after.py`, and expects the same answers."""
    for exchange in lines(snapshot, f"answers-{session}"):
        request = exchange["request"]
        then = amended(request, with_todays_wait(exchange["answer"]))
        if until and until in request["headers"].get("authorization", ""):
            return
        is_barred = is_banned(world, request) and request["url"] != "/v1/me"
        answer = outcome(world.rig.http.request(**request))
        if is_barred:  # Since 1.2, a banned profile reads only itself.
            assert answer["status"] == 403, request
        elif then["status"] == 304:  # An ETag is opaque, and one that is not known gets the game.
            assert answer["status"] in (200, 304), request
        else:
            assert as_then(answer, then) == then, request


def is_banned(world, request):
    profile_id = profile_id_in(request["headers"].get("authorization", "").removeprefix("Bearer "))
    account = find_account(world.rig.functions.records.begin(), profile_id)
    return bool(account and account.profile.banned)


def holding(world, text):
    return [item for item in world.stored(only=("log", "records")) if text in item]
