from contextlib import ExitStack

import pytest

from tests.promises.reopening import SNAPSHOTS, Reopened, names_in
from tests.support.stores import on_dynamodb

pytest.register_assert_rewrite("tests.promises.replaying")


@pytest.fixture(params=SNAPSHOTS, ids=lambda snapshot: snapshot.name)
def snapshot(request):
    return request.param


@pytest.fixture
def store():
    return "sqlite"


@pytest.fixture
def reopen(snapshot, store, tmp_path):
    with ExitStack() as stack:
        dynamodb = stack.enter_context(on_dynamodb()) if store == "dynamodb" else None
        yield lambda **more: Reopened(snapshot, tmp_path, dynamodb, **more)


@pytest.fixture
def games(snapshot):
    return names_in(snapshot)["games"]
