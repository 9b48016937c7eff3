"""The unions of all rulesets' games, moves and events. A new ruleset is registered here."""

from typing import Annotated, Final, TypeAlias, get_args

from ..brede_mette import BredeMetteEvent, BredeMetteGame, BredeMetteMove
from ..events import TableEvent
from ..meyer import MeyerEvent, MeyerGame, MeyerMove
from ..snyd import SnydEvent, SnydGame, SnydMove
from .base import OpenUnion
from .table import UnknownEvent, UnknownGame, UnknownMove

Game: TypeAlias = Annotated[
    MeyerGame | SnydGame | BredeMetteGame | UnknownGame,
    OpenUnion("Game", "ruleset", UnknownGame),
]
Move: TypeAlias = Annotated[
    MeyerMove | SnydMove | BredeMetteMove,
    OpenUnion("Move", "type", UnknownMove),
]
Event: TypeAlias = Annotated[
    TableEvent | MeyerEvent | SnydEvent | BredeMetteEvent | UnknownEvent,
    OpenUnion("Event", "type", UnknownEvent),
]

RULESET_IDS: Final[tuple[str, ...]] = tuple(
    game.model_fields["ruleset"].default
    for game in get_args(get_args(Game)[0])
    if game is not UnknownGame
)
