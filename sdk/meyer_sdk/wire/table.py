"""The parts of a game that are the same under every ruleset."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias

from pydantic import Field

from .base import BaseEvent, Input, Model, OpenEnum, OpenRange

if TYPE_CHECKING:
    # `state` is None in the lobby. Typing that as Any spares callers a None check during play.
    NoneInLobby: TypeAlias = Any
    # At run time an unknown model has its real tag. A literal type lets `==` narrow the unions.
    NewerTag: TypeAlias = Literal["unknown"]
else:
    NoneInLobby = None
    NewerTag = str

BotLevel: TypeAlias = Annotated[Literal["easy", "normal", "expert"], OpenEnum("BotLevel")]
Status: TypeAlias = Annotated[Literal["lobby", "playing", "finished"], OpenEnum("Status")]
EndReason: TypeAlias = Annotated[
    Literal["played_out", "stalemate", "players_left", "too_long", "nobody_came"],
    OpenEnum("EndReason"),
]
LeftBecause: TypeAlias = Annotated[Literal["left", "timeouts", "removed"], OpenEnum("LeftBecause")]
Reaction: TypeAlias = Annotated[
    Literal["cheers", "laugh", "doubt", "wow", "well_played", "hurry"], OpenEnum("Reaction")
]


class Settings(Input):
    """How a table is run, whatever is played at it."""

    turn_seconds: Annotated[int, OpenRange(2, 7 * 24 * 60 * 60)] | None = Field(
        default=None,
        description="The time for a turn, after which an easy bot plays it. Null: no limit.",
    )
    bot_delay_seconds: Annotated[float, OpenRange(0, 30)] = Field(
        default=2.0,
        description="A bot's pause before its turn, and half its pause before opening a round.",
    )
    spectators: bool = Field(default=True, description="False: reading needs a token.")
    reveal: bool = Field(
        default=True, description="Whether the secret and all that was hidden are shown at the end."
    )
    max_players: Annotated[int, OpenRange(2, 16)] = 16
    locked: bool = Field(default=False, description="True: nobody joins, but the host adds bots.")
    anyone_starts: bool = Field(default=False, description="True: any seated person may start.")
    forfeit_after: Annotated[int, OpenRange(1, 10)] | None = Field(
        default=None,
        description="With `turn_seconds`: so many timeouts are leaving, and nobody can be away.",
    )
    advice: bool = Field(default=False, description="Whether players may ask for advice in play.")
    add_seconds: Annotated[float, OpenRange(0, 10)] = Field(
        default=0.0,
        description="In Brede Mette: how long a new pile stays open for a third person to add to.",
    )


class Player(Model):
    """A person or a bot at the table."""

    seat: int = Field(description="Given at joining, and never changed.")
    name: str
    bot: BotLevel | None = Field(description="Null for a person, even while a bot stands in.")
    host: bool
    away: bool = Field(description="A bot plays the seat until the player is back.")
    left: bool = Field(description="A bot plays the seat to the end.")
    profile_id: str | None = Field(default=None, description="The profile that holds the seat.")
    display_name: str = Field(
        description="The name, with a number if it could be taken for another's. "
        "An erased seat's is in the reader's language."
    )
    quit: bool = Field(default=False, description="The player left while still in play.")
    rating: int | None = Field(default=None, description="The profile's, as it stood at seating.")
    left_because: LeftBecause | None = Field(
        default=None, description="Why the player has `left`. Null if they have not."
    )


class Turn(Model):
    """Whom the table is waiting for."""

    seat: int
    since: datetime
    deadline: datetime | None = Field(description="When a bot takes the turn over.")
    away_from: datetime | None = Field(
        description="From when the other players may mark this seat away: after a minute if two "
        "other people are playing, or else after a day. Null: they may not."
    )
    open_from: datetime | None = Field(
        default=None,
        description="Until then the others may add to the pile, and this seat may only add too. "
        "The turn's clock runs from then. Null: there is no such pause.",
    )


class Result(Model):
    """How a game ended."""

    places: list[list[int]] = Field(description="Best first. Seats in one list share a place.")
    winners: list[int]
    losers: list[int] = Field(description="The last of two or more places.")
    reason: EndReason


class Fairness(Model):
    """What is needed to check the dice and cards afterwards."""

    commitment: str = Field(description="The SHA-256 of the secret's 32 bytes, in hex.")
    secret: str | None = Field(description="In hex, once a game with `reveal` has finished.")


class SeatTally(Model):
    """One seat's part of an evening's score."""

    seat: int
    wins: int
    losses: int


class Series(Model):
    """A chain of rematches, as far as this game."""

    number: int = Field(description="1 for the first game.")
    previous_id: str | None
    tally: list[SeatTally] = Field(description="With this game, once it has ended.")


class BaseGame(Model):
    """A game as one viewer sees it."""

    id: str = Field(description="Also the code that others join by.")
    status: Status
    version: int = Field(description="1 at creation, and one more for each change.")
    scripted: bool = Field(description="Whether the creator chose dice or cards.")
    settings: Settings
    players: list[Player] = Field(description="By rising seat number.")
    order: list[int] = Field(
        description="The seats round the table. In the lobby, what `start` takes by default."
    )
    you: int | None = Field(description="The viewer's seat. Null for a spectator.")
    turn: Turn | None
    result: Result | None
    rematch_id: str | None
    fairness: Fairness
    series: Series = Field(default_factory=lambda: Series(number=1, previous_id=None, tally=[]))
    starts_at: datetime | None = Field(
        default=None, description="When a quick game stops waiting for people."
    )
    rated: bool = Field(default=False, description="Whether the result changes ratings.")


class UnknownMove(Model):
    """A move that is newer than this SDK. It can be played as it stands."""

    type: NewerTag


StandIn: TypeAlias = Annotated[Literal["timeout", "away", "left"], OpenEnum("StandIn")]


class MoveEvent(BaseEvent):
    """Something that a seat did. The table fills in who did it for them."""

    stand_in: StandIn | None = Field(
        default=None, description="Why a bot did this in a person's place. Null if none did."
    )

    @property
    def _mover(self) -> int:
        seat: int = dict(self)["seat"]
        return seat


class UnknownEvent(BaseEvent):
    """An event that is newer than this SDK. Its `text` still says what happened."""

    type: NewerTag


class UnknownGame(BaseGame):
    """A game under a ruleset that is newer than this SDK."""

    ruleset: NewerTag
    options: dict[str, Any]
    state: dict[str, Any] | None
    legal_moves: list[UnknownMove]
