"""The types that the blocking and the asyncio client share."""

from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from ..wire.base import Model
from ..wire.unions import Game

HandleT_co = TypeVar("HandleT_co", covariant=True)
MoveT_contra = TypeVar("MoveT_contra", bound=Model, default=Any, contravariant=True)


@dataclass(frozen=True, slots=True)
class GameEntry(Generic[HandleT_co]):
    """One of a profile's games, as it stood when it was listed."""

    handle: HandleT_co | None
    """None if the player has left. `game` is then a spectator's view of that moment."""
    seat: int
    game: Game
    rating_change: int | None
