import gc
import os
import signal
from functools import cache

import botocore.session
import pytest
from hypothesis import settings

from meyer_server.testing import InProcessServer
from tests.support.live import LiveServer
from tests.support.push_service import PushService
from tests.support.rig import Rig
from tests.support.stores import Watched, on_dynamodb, on_sqlite

# Set here as well as in the scripts, so that a bare `pytest` cannot reach a real account either.
os.environ.pop("AWS_PROFILE", None)
os.environ.pop("AWS_REGION", None)
os.environ.pop("AWS_SESSION_TOKEN", None)
if not os.environ.get("AWS_ENDPOINT_URL", "").startswith("http://127.0.0.1:"):
    os.environ["AWS_ENDPOINT_URL"] = "http://127.0.0.1:9"
os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    SAM_CLI_TELEMETRY="0",
)

# Each new session would find and parse botocore's descriptions again, which is most of a test.
botocore.session.create_loader = cache(botocore.session.create_loader)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """All that the tests import stays, so the garbage collector need not keep looking at it."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def time_limit(request):
    """Fails a test whose game never ends, or whose answer never comes. Slow suites are exempt."""
    slow_suites = tuple(f"{folder}/" for folder in request.config.getini("norecursedirs"))
    if not request.node.nodeid.startswith(slow_suites):
        signal.signal(signal.SIGALRM, lambda *_: pytest.fail("The test did not end."))
        signal.setitimer(signal.ITIMER_REAL, 300, 10)  # It repeats, since tidying may hang too.
    yield
    signal.setitimer(signal.ITIMER_REAL, 0)


@pytest.fixture
def server():
    with InProcessServer(frozen=True, seed=1) as server:
        yield server


@pytest.fixture
def client(server):
    return server.client()


@pytest.fixture
def rig():
    return Rig()


@pytest.fixture
def watched_rig():
    return Rig(Watched())


@pytest.fixture(params=["sqlite", "dynamodb"])
def either_store(request, tmp_path):
    if request.param == "sqlite":
        yield on_sqlite(tmp_path / "games.db")
    else:
        with on_dynamodb() as stores:
            yield stores


@pytest.fixture
def either_rig(either_store):
    """Its stores are watched too."""
    return Rig(Watched(either_store))


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="session")
def live(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("live"), "--secret-key", "sk_test") as server:
        yield server
