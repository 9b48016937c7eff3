import inspect
import pkgutil

import pytest

import meyer_sdk
from meyer_sdk import AsyncClient, AsyncSeatHandle, Client, SeatHandle
from tests.promises.surface import MODULES, PINNED, surface


def pinned():
    return set(PINNED.read_text("utf-8").splitlines())


def test_nothing_that_was_released_is_gone_or_changed():
    assert pinned() - set(surface()) == set()


def test_nothing_has_become_public_by_accident():
    assert set(surface()) - pinned() == set(), (
        "if it is meant, run python -m tests.promises.surface"
    )
    modules = {module.name for module in pkgutil.iter_modules(meyer_sdk.__path__, "meyer_sdk.")}
    assert {name for name in modules if "._" not in name} <= set(MODULES)


@pytest.mark.parametrize(
    ("blocking", "awaiting"), [(Client, AsyncClient), (SeatHandle, AsyncSeatHandle)]
)
def test_the_two_clients_offer_the_same_calls(blocking, awaiting):
    def calls(cls):
        return {
            name.replace("aclose", "close"): inspect.signature(member).parameters
            if callable(member)
            else None
            for name, member in inspect.getmembers(cls)
            if not name.startswith("_")
        }

    assert calls(blocking) == calls(awaiting)
