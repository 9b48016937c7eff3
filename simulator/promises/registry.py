"""The list of promises that every run is held to."""

from collections.abc import Callable
from typing import Final, TypeAlias

from ..outcome import Outcome

Promise: TypeAlias = Callable[[Outcome], None]

PROMISES: Final[list[Promise]] = []


def promise(check: Promise) -> Promise:
    """Has every run checked by this, which asserts what its name says."""
    PROMISES.append(check)
    return check
