"""The models that explain a game to a player: its guide, and the legal moves in words."""

from pydantic import Field

from .base import Model
from .cards import Card
from .unions import Move


class GuideSection(Model):
    """One part of the rules."""

    title: str
    text: str


class MoveHelp(Model):
    """One type of move, for a newcomer."""

    type: str = Field(description="As in `legal_moves`.")
    label: str
    help: str = Field(description="What the move does, and what it risks.")


class Guide(Model):
    """How to play under some options, in the caller's language."""

    sections: list[GuideSection]
    moves: list[MoveHelp] = Field(description="Each type of move that these options allow.")


class Choice(Model):
    """A legal move, in words."""

    move: Move
    label: str = Field(description="Short enough for a button: at most 24 characters.")


class BlockedCard(Model):
    """A card in the hand that is part of no legal move."""

    card: Card
    reason: str = Field(description="As an `illegal_move` gives it, or `game_over`.")
    detail: str = Field(description="Why, in the caller's language.")


class Choices(Model):
    """What a player can and cannot do now."""

    version: int = Field(description="The version of the game that they are for.")
    choices: list[Choice] = Field(description="One for each of `legal_moves`, in their order.")
    blocked: list[BlockedCard] = Field(description="Empty in a game without cards.")
