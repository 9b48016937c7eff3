"""The interface for a ruleset's help texts: its guide, and labels for its moves."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY
from importlib import import_module
from typing import Any

from meyer_sdk import BlockedCard, GuideSection, Move, MoveHelp

from ..component import component
from ..texts.voice import Voice


@component
class Lesson:
    _: KW_ONLY
    sections: Callable[[Any, Voice], Iterable[GuideSection]]
    """A short guide to the rules under the given options."""
    moves: Callable[[Any, Voice], Iterable[MoveHelp]]
    """Help for each type of move that the given options allow."""
    label: Callable[[Move, Any, Voice], str]
    """A button's text for one of this view's legal moves."""
    blocked: Callable[[Any, Any, Voice], Iterable[BlockedCard]] = lambda game, state, v: []
    """Given a seat's view and the state, why each unplayable card in its hand is unplayable."""


def lesson_for(ruleset: str) -> Lesson:
    """Returns a ruleset's help texts. They are imported on first use, to shorten cold starts."""
    lesson: Lesson = import_module(f".{ruleset}.guide", __package__).LESSON
    return lesson


def section(title: str, *sentences: str) -> GuideSection:
    """Joins sentences into a section. Pass "" for a sentence that the options make irrelevant."""
    return GuideSection(title=title, text=" ".join(filter(None, sentences)))


def move_help(move: type[Move], label: str, text: str) -> MoveHelp:
    kind = move.model_fields["type"].default
    return MoveHelp(type=kind, label=label, help=text)
