"""The interface for a ruleset's texts: its options, illegal moves and events."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from enum import StrEnum
from typing import Any, Protocol

from ..component import component
from ..texts.language import Phrase
from ..texts.voice import Voice


class EventContext(Protocol):
    """Public facts that an event's sentence may use, as of the end of the event's version."""

    @property
    def options(self) -> Mapping[str, Any]: ...

    @property
    def playing(self) -> Sequence[int]: ...

    @property
    def leading(self) -> Sequence[int]:
        """Those who would win if the game stopped now."""

    @property
    def anyone_quit(self) -> bool: ...


@component
class OptionWording:
    title: Phrase
    description: Phrase
    values: Mapping[str, Phrase] = field(default_factory=dict)


@component
class Wording:
    name: str
    description: Phrase
    options: Mapping[str, OptionWording]
    reasons: Mapping[StrEnum, Phrase]
    tell: Callable[[Any, Voice, EventContext], str | None]
    """Returns an event's sentence, or None to use the shared one in `texts/table.py`."""
