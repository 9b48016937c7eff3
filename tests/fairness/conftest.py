import pytest

from meyer_server.testing import InProcessServer
from tests.fairness.records import OPTIONS, Record, abandoned, play_with_lot


@pytest.fixture(scope="package")
def records():
    """For each ruleset, a game that was played out and one that was left midway."""
    found = {}
    for ruleset in OPTIONS:
        with InProcessServer(frozen=True, seed=1) as server:
            found[ruleset, "played out"] = Record.of(play_with_lot(server.client(), ruleset)[0])
            found[ruleset, "abandoned"] = Record.of(abandoned(server.client(), ruleset))
    return found
