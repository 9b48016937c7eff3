"""The bodies and queries that the routes accept."""

import re
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, TypeAlias, Union

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    SkipValidation,
    StringConstraints,
    create_model,
)
from pydantic_core import PydanticCustomError
from typing_extensions import TypeAliasType

from meyer_sdk import BotLevel, Move, Settings
from meyer_sdk.wire.base import Input
from meyer_sdk.wire.table import Reaction

from ..game_lists.open_games import MAX_OPEN_GAMES
from ..games import RULESETS
from ..games.ruleset import AnyRuleset
from ..table.state import MAX_SEATS
from ..texts.typed import visible
from .parsing import validate

NAME_LENGTH: Final = 40
SEED_LENGTH: Final = 64
PAGE_VERSIONS: Final = 500

# Control characters, line separators, and bidi marks that would reverse the text after a name.
_CONTROL: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Spaces and bidi marks that address books wrap a name in. Not U+202E, which is refused.
_TRIMMED: Final = " \u00a0\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u2066\u2067\u2068\u2069"


def _trim_name(name: object) -> object:
    return name.strip().strip(_TRIMMED) if isinstance(name, str) else name


def _check_name(name: str) -> str:
    if not visible(name):
        raise PydanticCustomError("blank", "Input should hold a visible character")
    if _CONTROL.search(name):
        raise PydanticCustomError("control_character", "Input should hold no control characters")
    return name


Name: TypeAlias = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH),
    BeforeValidator(_trim_name),
    AfterValidator(_check_name),
    Field(description="In any script, without control characters. It is trimmed, and may repeat."),
]
Seed: TypeAlias = Annotated[
    str, Field(max_length=SEED_LENGTH, description="Any text. It is mixed into the game's chance.")
]
ExternalId: TypeAlias = Annotated[
    str, Field(min_length=1, max_length=128, description="The app's id for them.")
]
SeatNumber: TypeAlias = Annotated[int, Field(ge=0, lt=MAX_SEATS)]

_NAME_OR_PROFILE: Final = "Required, unless a profile's token is sent."


class Body(Input):
    model_config = ConfigDict(extra="forbid")


class _NewGame(Body):
    ruleset: str
    name: Name | None = Field(default=None, description=_NAME_OR_PROFILE)
    options: Input | None = None
    settings: Settings | None = None
    script: Input | None = None
    reference: str | None = Field(
        default=None,
        max_length=64,
        description="The app's own text, for its webhooks alone. Rematches keep it.",
    )


def _new_game(rules: AnyRuleset) -> type[_NewGame]:
    fields: dict[str, Any] = {
        "ruleset": (Literal[rules.id], ...),
        "options": (rules.options | None, None),
        "script": (rules.script | None, None),
    }
    return create_model(
        f"New{rules.game.__name__}",
        __base__=_NewGame,
        __doc__="A table to open, and the name of its host.",
        **fields,
    )


if TYPE_CHECKING:
    NewGame: TypeAlias = _NewGame
else:
    _one_for_each_ruleset = Union[*map(_new_game, RULESETS.values())]
    NewGame = TypeAliasType(
        "NewGame", Annotated[_one_for_each_ruleset, Field(discriminator="ruleset")]
    )


def optional_fields(*models: type[Input]) -> dict[str, Any]:
    """The fields of all these models, each made optional, as arguments for `create_model`.

    A name that several models share is left unvalidated, for `with_own_options_validated`.
    """
    fields = {}
    for name in dict.fromkeys(name for model in models for name in model.model_fields):
        found = [model.model_fields[name] for model in models if name in model.model_fields]
        shape: Any = Union[*(field.rebuild_annotation() for field in found), None]
        shape = shape if len(found) == 1 else Annotated[shape, SkipValidation]
        fields[name] = shape, Field(default=None, description=found[0].description)
    return fields


if TYPE_CHECKING:
    OptionChanges: TypeAlias = Body
else:
    OptionChanges = create_model(
        "OptionChanges",
        __base__=Body,
        __doc__="New values for some of this game's options.",
        **optional_fields(*(rules.options for rules in RULESETS.values())),
    )


def with_own_options_validated(
    rules: AnyRuleset, changes: OptionChanges | None, *, from_text: bool = False, within: str = ""
) -> dict[str, Any]:
    """The options that were sent. Those of other games stay in, for `check_options` to refuse."""
    sent = {name: value for name, value in changes or () if value is not None}
    own = {name: value for name, value in sent.items() if name in rules.options.model_fields}
    valid: Input = validate(rules.options, own, from_text=from_text, within=within)
    return sent | valid.model_dump(include=set(own))


class JoinRequest(Body):
    """Who sits down."""

    name: Name | None = Field(default=None, description=_NAME_OR_PROFILE)
    seed: Seed | None = None


class BotRequest(Body):
    """Which bot sits down."""

    level: BotLevel = "normal"
    name: Name | None = None


class AwayRequest(Body):
    """Whether a bot is to play the seat."""

    away: bool


class StartRequest(Body):
    """How play begins."""

    order: list[SeatNumber] | None = Field(
        default=None, max_length=MAX_SEATS, description="Every seat, as people sit round the table."
    )
    first_seat: SeatNumber | None = Field(default=None, description="By default, chance decides.")
    seed: Seed | None = None


class MoveRequest(Body):
    """A move, and the view that it was chosen from."""

    move: Move
    expected_version: int = Field(ge=1, description="The `version` of that view.")


class ReactionRequest(Body):
    """What a player thinks of it."""

    reaction: Reaction


class RematchRequest(Body):
    """What the caller brings to the follow-up game."""

    seed: Seed | None = None


class LeaveQuery(Body):
    erase: bool = Field(default=False, description="Also erase the name, in every version.")
    only_in_lobby: bool = Field(default=False, description="Refuse, if the game has started.")


class VersionQuery(Body):
    version: int | None = Field(default=None, ge=1, description="By default, the newest.")


class EventsQuery(Body):
    after: int = Field(default=0, ge=0, description="Give the versions above this one.")
    limit: int = Field(
        default=100, ge=1, le=PAGE_VERSIONS, description="The most versions to give."
    )
    reveal: bool = Field(default=False, description="Show all that was hidden, once it is over.")
    public: bool = Field(default=False, description="Give a player the spectator's reading.")


class GamesQuery(Body):
    finished: bool = Field(default=False, description="List the games that are over instead.")
    limit: int = Field(
        default=MAX_OPEN_GAMES, ge=1, le=MAX_OPEN_GAMES, description="The most games to give."
    )
    cursor: str = Field(default="", description="The `next_cursor` of the page before.")
