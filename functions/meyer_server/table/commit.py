"""One version of a game: its events, and the snapshot after them."""

from dataclasses import dataclass, field
from typing import Generic

from typing_extensions import TypeVar

from meyer_sdk.wire.base import BaseEvent

from .state import PlayT, Table

EventT = TypeVar("EventT", default=BaseEvent)


@dataclass(frozen=True, repr=False)
class Commit(Generic[PlayT, EventT]):
    table: Table[PlayT]
    events: list[EventT] = field(default_factory=list)
    request: str | None = None
    """A digest of the request that caused this version, if its retries must be recognised."""
    caused_by: int | None = None
    """The seat that sent the request."""
