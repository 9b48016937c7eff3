"""What a ruleset must be able to say."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from enum import StrEnum
from typing import Any, Protocol

from ..component import component
from ..texts.language import Phrase
from ..texts.voice import Voice


class Scene(Protocol):
    """What everyone knows of the table, once the version that is being told is over."""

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
    tell: Callable[[Any, Voice, Scene], str | None]
    """The words for an event, or None to leave it to the table's."""
