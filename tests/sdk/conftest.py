import pytest

from meyer_sdk._client._sync import closing
from tests.sdk.network import Network


@pytest.fixture
def network(rig, monkeypatch):
    network = Network(rig)
    monkeypatch.setattr(closing, "IO", lambda http: network)
    return network
