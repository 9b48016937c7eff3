"""The assertions that the audits use, and the two ways in which they fail."""

from typing import ClassVar, TypeVar

T = TypeVar("T")


class CheckFailed(Exception):
    """Why a game does not verify. `verify` adds the event or the part that failed."""

    code: ClassVar[str]


class Mismatch(CheckFailed):
    """The game contradicts its secret, or itself."""

    code = "verification_failed"


class Unverifiable(CheckFailed):
    """The game cannot be shown to be either right or wrong."""

    code = "unverifiable"


def require(condition: object, message: str) -> None:
    if not condition:
        raise Mismatch(message)


def expect(what: str, actual: object, expected: object) -> None:
    if actual != expected:
        raise Mismatch(f"{what} should be {expected!r}, not {actual!r}")


def revealed(hidden: T | None) -> T:
    if hidden is None:
        raise Unverifiable("its dice or cards are hidden, so fetch the events with reveal=True")
    return hidden
