"""One version of a game."""

from dataclasses import dataclass, field
from typing import Generic

from typing_extensions import TypeVar

from meyer_sdk.wire.base import BaseEvent

from .state import PlayT, Table

EventT = TypeVar("EventT", default=BaseEvent)


@dataclass(frozen=True, repr=False)
class Commit(Generic[PlayT, EventT]):
    table: Table[PlayT]
    """The snapshot after the events."""
    events: list[EventT] = field(default_factory=list)
    request: str | None = None
    """A digest of the request behind this version, where a repeat of it must be recognised."""
    caused_by: int | None = None
    """The seat whose request it was."""
