"""A table as the referee knows it. It holds secrets: `view` is its only way to the wire."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Any, Final, Generic, TypeAlias

from pydantic import Field
from typing_extensions import TypeVar

from meyer_sdk import BotLevel, Result, Settings, Status

from ..games import RULESETS
from ..games.chance import Source
from ..games.ruleset import AnyRuleset
from ..rating import Skill

PlayT = TypeVar("PlayT", default=Any)

MAX_SEATS: Final = 64
MAX_VERSION: Final = 10_000
PATIENCE: Final = timedelta(minutes=1)


@dataclass(frozen=True)
class QuickConfig:
    """The terms of a table for strangers, which has no host and starts by itself."""

    starts_at: datetime
    bots: bool
    rated: bool


@dataclass(frozen=True)
class TableConfig:
    """What is settled when a table opens."""

    ruleset: str
    options: Mapping[str, Any]
    settings: Settings
    app_id: str | None = None
    scripted: bool = False
    reference: str | None = None
    quick: QuickConfig | None = None
    # The rest are a rematch's.
    previous_id: str | None = None
    usual_order: tuple[int, ...] = ()
    first_free_seat: int = 0
    last_loser: int | None = None
    number: int = 1
    tally: Mapping[int, tuple[int, int]] = field(default_factory=dict)
    """Each seat's wins and losses in the games before."""


StoredConfig: TypeAlias = Annotated[TableConfig, Field(alias="charter")]
"""A field of this type is stored under the name `charter`."""


@dataclass(frozen=True)
class Occupant:
    seat: int
    name: str
    bot: BotLevel | None
    joined: int
    """The version in which the seat was taken."""
    token_hash: str | None = None
    away: bool = False
    left: bool = False
    missed_turns: int = 0
    absences: int = 0
    """How often the seat has gone away."""
    left_in: int | None = None
    """The version in which the player left."""
    removed: bool = False
    erased: bool = False
    profile_id: str | None = None
    nickname: bool = False
    """Whether a profile sat down under another name than its own."""
    skill: Skill | None = None
    """The profile's, as it stood at seating."""
    timeouts: int = 0

    @property
    def is_person(self) -> bool:
        """Whether a person holds the seat. Only then does its token count."""
        return self.bot is None and not self.left

    @property
    def played_by(self) -> BotLevel | None:
        """The bot that makes this seat's moves, if one does."""
        return self.bot or ("easy" if self.away or self.left else None)


@dataclass(frozen=True)
class CurrentTurn:
    seat: int
    round: int
    opens_round: bool
    since: datetime
    deadline: datetime | None


@dataclass(frozen=True, repr=False)
class Table(Generic[PlayT]):
    id: str
    version: int
    config: StoredConfig
    source: Source
    players: Mapping[int, Occupant] = field(default_factory=dict)
    """Also those who left the lobby, so that a repeated request of theirs is recognised."""
    order: tuple[int, ...] = ()
    host: int | None = None
    play: PlayT | None = None
    """The ruleset's own state, from the start on."""
    turn: CurrentTurn | None = None
    quitters: tuple[int, ...] = ()
    """Those who left while still in play, earliest first."""
    result: Result | None = None
    rematch_id: str | None = None
    played: int = 0
    """The last version that changed the lobby or the play. Any later one is about presence."""
    unattended_turns: int = 0
    """Turns in a row without a move by a person."""
    changes: int = 0
    """How often the host has changed the lobby."""
    rematches: int = 0
    """How many follow-ups have been linked. All but the last ended without starting."""

    @property
    def rules(self) -> AnyRuleset:
        return RULESETS[self.config.ruleset]

    @property
    def settings(self) -> Settings:
        return self.config.settings

    @property
    def status(self) -> Status:
        return "finished" if self.result else "lobby" if self.play is None else "playing"

    @property
    def people(self) -> list[int]:
        return sorted(seat for seat, player in self.players.items() if player.is_person)

    @property
    def is_full(self) -> bool:
        return len(self.order) >= min(self.settings.max_players, self.rules.max_players)

    @property
    def rated_seats(self) -> list[int]:
        """Those whose places among each other change their ratings."""
        people = [seat for seat in self.order if not self.players[seat].bot]
        counts = self.config.quick and self.config.quick.rated and self.play is not None
        return people if counts and len(people) > 1 else []

    @property
    def places(self) -> list[list[int]]:
        """If the game stopped now. Those who quit come last, whatever their bots have done."""
        earned = () if self.play is None else self.rules.standing(self.play).places
        stayed = (sorted(set(place) - set(self.quitters)) for place in earned)
        return [*filter(None, stayed), *([seat] for seat in reversed(self.quitters))]

    @property
    def tally(self) -> dict[int, tuple[int, int]]:
        """Each seat's wins and losses in the series, with this game once it has ended."""
        before = dict.fromkeys(self.order, (0, 0)) | dict(self.config.tally)
        won, lost = (self.result.winners, self.result.losers) if self.result else ((), ())
        return {s: (w + (s in won), k + (s in lost)) for s, (w, k) in sorted(before.items())}

    @property
    def erased_seats(self) -> set[int]:
        return {seat for seat, player in self.players.items() if player.erased}

    @property
    def profiles(self) -> dict[str, Occupant]:
        """The seat that each profile took last."""
        players = sorted(self.players.values(), key=lambda player: player.joined)
        return {player.profile_id: player for player in players if player.profile_id}

    @property
    def away_from(self) -> datetime | None:
        """From when the others may hand the seat on turn to a bot."""
        turn = self.turn
        if turn is None or turn.deadline or self.players[turn.seat].played_by:
            return None
        return turn.since + PATIENCE

    @property
    def next_seat(self) -> int:
        return max(self.config.first_free_seat, max(self.players, default=-1) + 1)
