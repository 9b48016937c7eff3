import inspect
import pkgutil

import pytest

import meyer_sdk
from meyer_sdk import (
    AsyncBackend,
    AsyncClient,
    AsyncProfileHandle,
    AsyncSeatHandle,
    Backend,
    Client,
    ProfileHandle,
    SeatHandle,
)
from tests.promises import surface as pinning
from tests.promises.compatibility import breaks
from tests.promises.surface import MODULES, pinned, surface
from tests.support.released import COMMITS, released_text
from tests.support.spec import SPEC


def test_nothing_that_was_released_is_gone_or_changed():
    assert breaks(pinned(), surface(), SPEC) == set()


@pytest.mark.parametrize("release", COMMITS)
def test_a_releases_own_pin_holds_whatever_has_become_of_todays(release):
    released = set(released_text(release, "tests/promises/surface.txt").splitlines())
    assert breaks(released, surface(), SPEC) == set()


def test_nothing_has_become_public_by_accident():
    assert surface() - pinned() == set(), "if it is meant, run python -m tests.promises.surface"
    modules = {module.name for module in pkgutil.iter_modules(meyer_sdk.__path__, "meyer_sdk.")}
    assert {name for name in modules if "._" not in name} <= {*MODULES, "meyer_sdk.wire"}


def test_pinning_only_adds_lines_and_pins_no_break(monkeypatch, tmp_path):
    monkeypatch.setattr(pinning, "PINNED", tmp_path / "surface.txt")
    pinning.PINNED.write_text("meyer_sdk.verify(game, events)\n")
    pinning.extend_pin()
    assert pinned() == {"meyer_sdk.verify(game, events)", *surface()}

    pinning.PINNED.write_text("meyer_sdk.verify(game)\n")
    with pytest.raises(SystemExit, match=r"meyer_sdk\.verify\(game\)"):
        pinning.extend_pin()
    assert pinned() == {"meyer_sdk.verify(game)"}


@pytest.mark.parametrize(
    ("blocking", "awaiting"),
    [
        (Client, AsyncClient),
        (SeatHandle, AsyncSeatHandle),
        (ProfileHandle, AsyncProfileHandle),
        (Backend, AsyncBackend),
    ],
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
