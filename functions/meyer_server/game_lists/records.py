"""What is kept of a profile's games."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Final

from ..accounts.personal import PersonalKind, whole_group


@dataclass(frozen=True)
class Games:
    open: Mapping[str, int] = field(default_factory=dict)
    """Each game that is not yet settled, with the version in which the seat is taken."""
    finished_count: int = 0
    """Only breaks ties in the order of finished games, and never goes down."""
    played_at: datetime | None = None
    """When the profile last began or ended a game."""


@dataclass(frozen=True)
class PastSeat:
    """How far a game that is over for the profile has been settled. It is named by the game."""

    listed_as: str | None = None
    """The name of its `Finished` record."""
    counted: bool = False
    rating_change: int | None = None


@dataclass(frozen=True)
class Finished:
    """An entry in the list of finished games. Its name sorts it."""

    game_id: str
    rating_change: int | None = None


# A profile's games that are not yet settled.
GAMES: Final = PersonalKind(
    "games",
    Games,
    erased="by the janitor",
    export=lambda _, __, games: [{"played_at": games.played_at}],
    games=lambda _, games: games.open,
)
# This and `FINISHED` also go when the game is deleted or the seat is erased.
PAST_SEAT: Final = PersonalKind(
    "seat",
    PastSeat,
    erased="by the janitor",
    export=lambda _, key, seat: [
        {"game_id": key.row_key.name, "rating_change": seat.rating_change}
    ],
    find=whole_group,
    games=lambda key, _: [key.row_key.name],
)
FINISHED: Final = PersonalKind(
    "finished", Finished, erased="by the janitor", export=None, find=whole_group
)
