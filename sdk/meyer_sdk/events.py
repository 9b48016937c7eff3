"""The events that any ruleset can give. Each game's own are in its module."""

from datetime import datetime
from typing import Literal, TypeAlias

from pydantic import Field

from .wire.base import BaseEvent
from .wire.table import BotLevel, Result

__all__ = [
    "AwayChanged",
    "FirstSeatDrawn",
    "GameCreated",
    "GameFinished",
    "GameStarted",
    "HostChanged",
    "PlayerErased",
    "PlayerJoined",
    "PlayerLeft",
    "PlayersOut",
    "RematchCreated",
    "RoundStarted",
    "TableChanged",
    "TableEvent",
    "TokenReplaced",
    "TurnStarted",
    "TurnTimedOut",
]


class GameCreated(BaseEvent):
    """The table was opened, and the referee bound itself to a secret."""

    type: Literal["game_created"] = "game_created"
    commitment: str


class PlayerJoined(BaseEvent):
    """A person or a bot sat down."""

    type: Literal["player_joined"] = "player_joined"
    seat: int
    name: str
    bot: BotLevel | None
    seed: str | None = Field(description="What the player mixed into the game's chance.")


class PlayerLeft(BaseEvent):
    """A player left for good, forfeited on time, or was removed by the host or the app."""

    type: Literal["player_left"] = "player_left"
    seat: int
    removed: bool


class PlayerErased(BaseEvent):
    """The seat's name and its tie to a profile were erased, also from all that came before."""

    type: Literal["player_erased"] = "player_erased"
    seat: int


class TokenReplaced(BaseEvent):
    """The seat's profile was signed out somewhere, so the seat has a new token."""

    type: Literal["token_replaced"] = "token_replaced"
    seat: int


class HostChanged(BaseEvent):
    """The host left the lobby, and this seat took over."""

    type: Literal["host_changed"] = "host_changed"
    seat: int


class AwayChanged(BaseEvent):
    """A bot took over a seat, or its player came back."""

    type: Literal["away_changed"] = "away_changed"
    seat: int
    away: bool


class TableChanged(BaseEvent):
    """The host changed the lobby. The game shows how it now is."""

    type: Literal["table_changed"] = "table_changed"
    seat: int
    changed: list[str] = Field(description="The names of the options and settings, or `order`.")


class GameStarted(BaseEvent):
    """Play began. From here on, every die and card is fixed."""

    type: Literal["game_started"] = "game_started"
    order: list[int]
    seed: str | None = Field(description="What the host mixed into the game's chance.")
    seed_digest: str = Field(description="The digest of all the seeds, in hex.")


class FirstSeatDrawn(BaseEvent):
    """The first player was drawn by lot."""

    type: Literal["first_seat_drawn"] = "first_seat_drawn"
    seat: int


class RoundStarted(BaseEvent):
    """A round of a dice game began, for this seat to open."""

    type: Literal["round_started"] = "round_started"
    round: int
    seat: int


class TurnStarted(BaseEvent):
    """The table began to wait for this seat."""

    type: Literal["turn_started"] = "turn_started"
    seat: int
    deadline: datetime | None
    open_from: datetime | None = Field(default=None, description="As in the game's `turn`.")


class TurnTimedOut(BaseEvent):
    """The time ran out. An easy bot plays the turn, unless a forfeit has ended the game."""

    type: Literal["turn_timed_out"] = "turn_timed_out"
    seat: int


class PlayersOut(BaseEvent):
    """These seats went out of play together."""

    type: Literal["players_out"] = "players_out"
    seats: list[int]


class GameFinished(BaseEvent):
    """The game ended."""

    type: Literal["game_finished"] = "game_finished"
    result: Result


class RematchCreated(BaseEvent):
    """This seat opened the follow-up game."""

    type: Literal["rematch_created"] = "rematch_created"
    seat: int
    rematch_id: str


TableEvent: TypeAlias = (
    GameCreated
    | PlayerJoined
    | PlayerLeft
    | PlayerErased
    | TokenReplaced
    | HostChanged
    | AwayChanged
    | TableChanged
    | GameStarted
    | TurnStarted
    | TurnTimedOut
    | GameFinished
    | RematchCreated
)
