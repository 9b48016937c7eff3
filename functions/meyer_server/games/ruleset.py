"""The seam between a game's rules and the table around them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY
from enum import StrEnum, auto
from importlib import import_module
from random import Random
from typing import Any, Final, Generic, NamedTuple, TypeAlias, TypeVar

from meyer_sdk import BotLevel, EndReason, Move, MoveOdds
from meyer_sdk.wire.base import BaseEvent, Input, Model
from meyer_sdk.wire.table import BaseGame

from ..component import component
from ..texts.language import Phrase
from .chance import Chance
from .seating import Places, Seating
from .wording import Wording

OptionsT = TypeVar("OptionsT", bound=Input)
StateT = TypeVar("StateT")
EventT = TypeVar("EventT", bound=BaseEvent)
GameT = TypeVar("GameT", bound=BaseGame)


class Reason(StrEnum):
    """The reasons for refusing a move that all games share. Each adds its own."""

    NOT_IN_THIS_GAME = auto()
    NOT_ON_TURN = auto()


_SHARED_REASONS: Final[dict[StrEnum, Phrase]] = {
    Reason.NOT_IN_THIS_GAME: Phrase(
        "That move belongs to another game. Choose one of your legal moves.",
        "Det træk hører til et andet spil. Vælg et af dine lovlige træk.",
    ),
    Reason.NOT_ON_TURN: Phrase(
        "Only the player on turn can make that move. Wait for your turn.",
        "Kun den, der har turen, kan lave det træk. Vent, til det bliver din tur.",
    ),
}


class Illegal(Exception):
    """A move that the rules refuse."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason)
        self.reason = reason


class Opening(NamedTuple):
    """What the table knows about who should begin."""

    first_seat: int | None
    last_loser: int | None = None


class OnTurn(NamedTuple):
    """A turn lasts for as long as both the seat and the round (or pile) stay the same."""

    seat: int
    round: int
    opens_round: bool = False


class Standing(NamedTuple):
    """The places if the game stopped now, and why it has stopped, if it has."""

    places: Places
    playing: tuple[int, ...]
    ended: EndReason | None


Bot: TypeAlias = Callable[[GameT, Random], Move]
"""Chooses the move of the seat on turn, from that seat's view and nothing more."""


class Strategy(NamedTuple):
    """What the expert makes of one position."""

    shares: Sequence[tuple[Move, float]]
    """Legal moves, each with a share above 0. They add up to 1."""
    exact: bool = False
    """Whether the shares are an equilibrium."""
    effort: int = 0
    """How many positions were searched for it."""


def expert_of(package: str) -> Callable[[Any, Any], Strategy]:
    """A game's `expert.expert`, loaded on first use so that no person's move waits for it."""

    def expert(game: object, recalled: object) -> Strategy:
        strategy: Strategy = import_module(".expert", package).expert(game, recalled)
        return strategy

    return expert


def _nothing(state: object, seat: int) -> None:
    return None


def _never(state: object, move: Move) -> None:
    return None


def _no_odds(game: object) -> list[MoveOdds]:
    return []


@component
class Ruleset(Generic[OptionsT, StateT, EventT, GameT]):
    """One game, as the table sees it."""

    _: KW_ONLY
    id: str
    min_players: int = 2
    max_players: int = 16

    options: type[OptionsT]
    script: type[Input]
    state: type[StateT]
    event: object
    """The union of the ruleset's events."""
    game: type[GameT]

    initial: Callable[[OptionsT, Seating], StateT]
    """The state before the first event."""
    start: Callable[[StateT, Opening, Chance], Sequence[EventT]]
    decide: Callable[[StateT, int, Move, Chance], Sequence[EventT]]
    """What happens when a seat makes a move. Raises `Illegal`."""
    evolve: Callable[[StateT, EventT], StateT]
    legal_moves: Callable[[StateT, int], Sequence[Move]]
    on_turn: Callable[[StateT], OnTurn]
    standing: Callable[[StateT], Standing]
    view: Callable[[StateT, int | None], Model]
    redact: Callable[[EventT, int | None], EventT]
    """The event with null for all that this viewer may not know."""
    window: Callable[[StateT, Move], int | None] = _never
    """For a move that may come from an old version: a number that must not have changed since."""
    odds: Callable[[GameT], list[MoveOdds]] = _no_odds

    bots: Mapping[BotLevel, Bot[GameT]]
    """`easy` and `normal`."""
    expert: Callable[[GameT, Any], Strategy]
    """For the seat on turn, from its view and what it recalls, and from nothing else."""
    recall: Callable[[StateT, int], object] = _nothing
    """What the view no longer shows, but the seat's own events have. Never anything else."""
    words: Wording

    def choose(self, level: BotLevel, game: GameT, state: StateT, rng: Random) -> tuple[Move, int]:
        """A bot's move for the viewer, who is on turn, and the effort that it took."""
        if level in self.bots:
            return self.bots[level](game, rng), 0
        strategy = self.advise(game, state)
        moves, shares = zip(*strategy.shares, strict=True)
        return rng.choices(moves, shares)[0], strategy.effort

    def advise(self, game: GameT, state: StateT) -> Strategy:
        assert game.you is not None, "only a seat gets advice"
        return self.expert(game, self.recall(state, game.you))

    def explain(self, reason: StrEnum) -> Phrase:
        return self.words.reasons.get(reason) or _SHARED_REASONS[reason]


AnyRuleset: TypeAlias = Ruleset[Any, Any, Any, Any]
