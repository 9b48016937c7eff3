"""What a ruleset must be able to teach."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY
from importlib import import_module
from typing import Any

from meyer_sdk import BlockedCard, GuideSection, Move, MoveHelp

from ..component import component
from ..texts.voice import Voice


def _no_cards(game: object, state: object, v: Voice) -> list[BlockedCard]:
    return []


@component
class Lesson:
    _: KW_ONLY
    sections: Callable[[Any, Voice], Iterable[GuideSection]]
    """The rules under these options, in a minute's reading."""
    moves: Callable[[Any, Voice], Iterable[MoveHelp]]
    """Each type of move that these options allow."""
    label: Callable[[Move, Any, Voice], str]
    """A button's text for one of this view's legal moves."""
    blocked: Callable[[Any, Any, Voice], Iterable[BlockedCard]] = _no_cards
    """From a seat's view and the state: each card in its hand that is in no legal move."""


def lesson_for(ruleset: str) -> Lesson:
    """Imported on first use, so that a move's cold start does not wait for it."""
    lesson: Lesson = import_module(f".{ruleset}.guide", __package__).LESSON
    return lesson


def section(title: str, *sentences: str) -> GuideSection:
    """An empty sentence is one that the options leave out."""
    return GuideSection(title=title, text=" ".join(filter(None, sentences)))


def move_help(move: type[Move], label: str, text: str) -> MoveHelp:
    kind = move.model_fields["type"].default
    return MoveHelp(type=kind, label=label, help=text)
