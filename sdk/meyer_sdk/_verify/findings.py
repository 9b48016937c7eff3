"""The two ways in which a check can fail."""

from typing import ClassVar, TypeVar

T = TypeVar("T")


class Finding(Exception):
    """Why a record does not pass. `verify` adds where in the record it arose."""

    code: ClassVar[str]


class Mismatch(Finding):
    """The record contradicts its secret, or itself."""

    code = "verification_failed"


class NoProof(Finding):
    """The record cannot be judged, either way."""

    code = "unverifiable"


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Mismatch(otherwise)


def expect(what: str, found: object, due: object) -> None:
    if found != due:
        raise Mismatch(f"{what} should be {due!r}, not {found!r}")


def revealed(hidden: T | None) -> T:
    if hidden is None:
        raise NoProof("its dice or cards are hidden, so fetch the events with reveal=True")
    return hidden
