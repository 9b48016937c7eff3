"""The aggregate: a game's full state. It holds secrets, so send it only through `view.py`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Any, Final, Generic, TypeAlias

from pydantic import Field
from typing_extensions import TypeVar

from meyer_sdk import BotLevel, LeftBecause, Result, Settings, Status

from ..games import RULESETS
from ..games.chance import Source
from ..games.ruleset import AnyRuleset
from ..rating import Skill

PlayT = TypeVar("PlayT", default=Any)

MAX_SEATS: Final = 64
MAX_VERSION: Final = 10_000
WAIT_BEFORE_AWAY: Final = timedelta(minutes=1)
WAIT_BEFORE_PLAYING_ALONE: Final = timedelta(days=1)
"""Someone who is left with only bots can finish the game before the absent player is back."""


@dataclass(frozen=True)
class QuickConfig:
    """The config of a quick game, which has no host and starts by itself."""

    starts_at: datetime
    bots: bool
    rated: bool


@dataclass(frozen=True)
class TableConfig:
    """How a table was set up. The host can change options, settings and order in the lobby."""

    ruleset: str
    options: Mapping[str, Any]
    settings: Settings
    app_id: str | None = None
    scripted: bool = False
    reference: str | None = None
    quick: QuickConfig | None = None
    # The remaining fields are carried over to a rematch from the previous game.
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
class TokenSuffix:
    """What a seat's token must end in, once its profile has been signed out anywhere."""

    generation: int
    hash: str
    since: int
    """The version in which it was issued."""
    count: int
    """How many the seat has had."""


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
    left_in: int | None = None
    """The version in which the player left."""
    removed: bool = False
    erased: bool = False
    profile_id: str | None = None
    nickname: bool = False
    """Whether a profile joined under a name other than its own."""
    skill: Skill | None = None
    """The profile's skill when it took the seat."""
    timeouts: int = 0
    suffix: TokenSuffix | None = None
    erased_later: Annotated[bool, Field(exclude=True)] = field(default=False, compare=False)
    """Whether a later version erased the seat. It is worked out on reading, and is not stored."""

    @property
    def token_since(self) -> int:
        """The version from which the seat's present token has been valid."""
        return self.suffix.since if self.suffix else self.joined

    @property
    def is_person(self) -> bool:
        """Whether a person holds the seat. Only then is its token valid."""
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
    open_from: datetime | None = None
    """When the pause ends in which bystanders may join in, if there is one."""
    restarts: int = 0
    """How often it has begun again, after running out in an outage."""

    @property
    def clock_starts(self) -> datetime:
        return self.open_from or self.since

    def is_paused(self, now: datetime) -> bool:
        """Whether bystanders are still being waited for. A clock that was set back ends that."""
        return self.since <= now < self.clock_starts


@dataclass(frozen=True, repr=False)
class Table(Generic[PlayT]):
    id: str
    version: int
    config: StoredConfig
    source: Source
    players: Mapping[int, Occupant] = field(default_factory=dict)
    """By seat. Includes those who left the lobby, so that their retries are recognised."""
    order: tuple[int, ...] = ()
    host: int | None = None
    play: PlayT | None = None
    """The ruleset's state. None until the game starts."""
    turn: CurrentTurn | None = None
    quitters: tuple[int, ...] = ()
    """Those who left while still in play, earliest first."""
    result: Result | None = None
    rematch_id: str | None = None
    played: int = 0
    """The last version that changed the lobby or the play. A move from before it is stale."""
    unattended_turns: int = 0
    """Turns in a row without a move by a person."""
    changes: int = 0
    """How often the host has changed the lobby."""
    rematches: int = 0
    """How many rematches have been linked. All but the last ended without starting."""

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
    def only_bots_play(self) -> bool:
        """Whether the game goes on though each person is away, has left or is out."""
        playing = self.rules.standing(self.play).playing if self.turn else ()
        return bool(playing) and all(self.players[seat].played_by for seat in playing)

    @property
    def is_full(self) -> bool:
        return len(self.order) >= min(self.settings.max_players, self.rules.max_players)

    @property
    def rated_seats(self) -> list[int]:
        """The seats whose ratings this game changes: the people in a rated game, if two or more."""
        people = [seat for seat in self.order if not self.players[seat].bot]
        counts = self.config.quick and self.config.quick.rated and self.play is not None
        return people if counts and len(people) > 1 else []

    @property
    def places(self) -> list[list[int]]:
        """The places if the game ended now. Quitters come last, however their bots played."""
        earned = () if self.play is None else self.rules.standing(self.play).places
        stayed = (sorted(set(place) - set(self.quitters)) for place in earned)
        return [*filter(None, stayed), *([seat] for seat in reversed(self.quitters))]

    @property
    def tally(self) -> dict[int, tuple[int, int]]:
        """Each seat's wins and losses in the series, with this game once it has ended."""
        before = dict.fromkeys(self.order, (0, 0)) | dict(self.config.tally)
        for seat in self.config.tally.keys() & self.players.keys():
            player = self.players[seat]
            if player.left and player.profile_id:  # Its row follows it to a new seat in the lobby.
                before[self.profiles[player.profile_id].seat] = before.pop(seat)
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
        """When the other players may mark the seat on turn as away, if they ever may."""
        turn = self.turn
        if turn is None or turn.deadline or self.players[turn.seat].played_by:
            return None
        in_play = self.rules.standing(self.play).playing
        others = sum(seat != turn.seat and not self.players[seat].played_by for seat in in_play)
        return turn.clock_starts + (WAIT_BEFORE_AWAY if others > 1 else WAIT_BEFORE_PLAYING_ALONE)

    @property
    def next_seat(self) -> int:
        return max(self.config.first_free_seat, max(self.players, default=-1) + 1)

    def left_because(self, seat: int) -> LeftBecause | None:
        player, forfeit_after = self.players[seat], self.settings.forfeit_after
        if not player.left:
            return None
        if forfeit_after and player.timeouts >= forfeit_after:
            return "timeouts"
        return "removed" if player.removed else "left"

    def is_only_person(self, seat: int) -> bool:
        """Whether no other person has ever sat at this table."""
        me = self.players[seat]
        others = (p for p in self.players.values() if p is not me and not p.bot)
        return all(me.profile_id and other.profile_id == me.profile_id for other in others)
