"""The interface that each game implements, and that the table calls.

A game's package has its `Ruleset` as `RULESET`. Its `guide.py` has a `LESSON`, and its module in
the SDK's `_verify/` an `AUDIT`, which are both found by the game's name.

A move's or an event's `type` means the same in every game, so share the model, as the dice games
share `Lift`, or choose a new name. An event that tells of a seat's own move is a `MoveEvent`, and
its sentence begins with `Voice.mover`, so that a stand-in's moves can be told apart.
"""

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


JOINING_BOTS: Final = ("normal", "expert")
"""The levels of bot that also play out of turn."""


class Reason(StrEnum):
    """Why a move is illegal, in any game. Each game has an enum of further reasons."""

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
    """Inputs for choosing the first player: the requested seat, and the previous game's loser."""

    first_seat: int | None
    last_loser: int | None = None


class OnTurn(NamedTuple):
    """Whose turn it is. A new turn starts when the seat or the round (or pile) changes."""

    seat: int
    round: int
    opens_round: bool = False


class Standing(NamedTuple):
    """The places if the game ended now, who is still in play, and why it ended, if it has."""

    places: Places
    playing: tuple[int, ...]
    ended: EndReason | None


Bot: TypeAlias = Callable[[GameT, Random], Move]
"""Chooses the move of the seat on turn, from that seat's view and nothing more."""


class Strategy(NamedTuple):
    """The expert bot's mixed strategy for one position."""

    shares: Sequence[tuple[Move, float]]
    """Legal moves with their probabilities, which are above 0 and add up to 1."""
    exact: bool = False
    """Whether this is an exact equilibrium strategy, and not an estimate."""
    effort: int = 0
    """How many positions were searched to find it."""


def lazy_expert(package: str) -> Callable[[Any, Any], Strategy]:
    """Wraps a game's `expert.expert` so that it is imported on first use, not at a cold start."""

    def expert(game: object, recalled: object) -> Strategy:
        strategy: Strategy = import_module(".expert", package).expert(game, recalled)
        return strategy

    return expert


@component
class Ruleset(Generic[OptionsT, StateT, EventT, GameT]):
    """One game: its types, pure rule functions, bots and texts."""

    _: KW_ONLY
    id: str
    min_players: int = 2
    max_players: int = 16

    options: type[OptionsT]
    script: type[Input]
    state: type[StateT]
    """A frozen dataclass, which is stored. A field added after a release needs a default."""
    event: object
    """The union of the ruleset's events."""
    game: type[GameT]

    initial: Callable[[OptionsT, Seating], StateT]
    """The state before any event."""
    start: Callable[[StateT, Opening, Chance], Sequence[EventT]]
    """Returns the events that lead to the first turn."""
    decide: Callable[[StateT, int, Move, Chance], Sequence[EventT]]
    """Returns the events that a seat's move causes, or raises `Illegal`.

    Take all dice and cards from the `Chance`, and record them in events, so that replaying never
    rolls again. Events hold the whole truth, with nothing hidden.
    """
    evolve: Callable[[StateT, EventT], StateT]
    """Folds one event into the state."""
    legal_moves: Callable[[StateT, int], Sequence[Move]]
    """Exactly the moves that `decide` accepts from this seat, on turn or off."""
    on_turn: Callable[[StateT], OnTurn]
    standing: Callable[[StateT], Standing]
    view: Callable[[StateT, int | None], Model]
    """The state for a seat, or for a spectator if None, with None for all that it may not see."""
    redact: Callable[[EventT, int | None], EventT]
    """Returns the event with every field that the viewer may not see set to None."""
    window: Callable[[StateT, Move], int | None] = lambda state, move: None
    """Lets a move be sent from a stale version, for as long as this number stays the same."""
    bystanders: Callable[[StateT], Sequence[int]] = lambda state: ()
    """The seats that may join in, out of turn, at the start of the present turn."""
    odds: Callable[[GameT], list[MoveOdds]] = lambda game: []

    bots: Mapping[BotLevel, Bot[GameT]]
    """`easy` and `normal`."""
    join_in: Callable[[GameT], Move | None] = lambda game: None
    """What a `normal` or `expert` bystander plays, if anything."""
    expert: Callable[[GameT, Any], Strategy]
    """The expert's strategy for the seat on turn, given only its view and what `recall` returns."""
    recall: Callable[[StateT, int], object] = lambda state, seat: None
    """What a seat has seen in earlier events but its view omits. It must reveal nothing more."""
    words: Wording

    def choose(self, level: BotLevel, game: GameT, state: StateT, rng: Random) -> tuple[Move, int]:
        """Returns a bot's move for the viewer, who is on turn, and the positions searched."""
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
