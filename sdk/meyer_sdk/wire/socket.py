"""What the referee sends on a socket."""

from typing import Literal

from .answers import Problem
from .base import Model
from .table import Reaction
from .unions import Event, Game


class PushedUpdate(Model):
    """A viewer's new view. It can come twice, late or not at all."""

    type: Literal["update"] = "update"
    game: Game
    events: list[Event]


class PushedReaction(Model):
    """A player has reacted. It is for those who asked for reactions, and is not sent again."""

    type: Literal["reaction"] = "reaction"
    game_id: str
    seat: int
    reaction: Reaction


class PushedError(Model):
    """A message was refused, or the subscription has ended."""

    type: Literal["error"] = "error"
    problem: Problem
