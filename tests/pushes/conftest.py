import pytest

from tests.support.devices import PushWorld


@pytest.fixture
def world(service):
    return PushWorld(service)


@pytest.fixture
def ida(world):
    return world.profile("Ida")


@pytest.fixture
def bo(world):
    return world.profile("Bo")


@pytest.fixture(params=["web", "expo"])
def kind(request):
    return request.param
