"""Events that are part of the log, but that no viewer is ever sent."""

from typing import Any, Literal, TypeAlias

from pydantic import ConfigDict

from meyer_sdk import Settings
from meyer_sdk.wire.base import BaseEvent

from ..games.chance import Source
from ..rating import Skill
from .state import StoredConfig


class TableCreated(BaseEvent):
    model_config = ConfigDict(validate_by_name=True)

    type: Literal["founded"] = "founded"
    id: str
    config: StoredConfig
    source: Source


class TokenIssued(BaseEvent):
    type: Literal["token_issued"] = "token_issued"
    seat: int
    token_hash: str
    profile_id: str | None = None
    nickname: bool = False
    skill: Skill | None = None


class SuffixIssued(BaseEvent):
    type: Literal["suffix_issued"] = "suffix_issued"
    seat: int
    generation: int
    hash: str


class ConfigChanged(BaseEvent):
    """The lobby's options, settings and seat order after the host changed them."""

    type: Literal["terms_set"] = "terms_set"
    options: dict[str, Any]
    settings: Settings
    order: list[int]


class ChanceUsed(BaseEvent):
    type: Literal["chance_used"] = "chance_used"
    throws: list[tuple[int, int]]
    """Each throw's seat and number of dice."""


class TurnKept(BaseEvent):
    """A person moved, which resets the counts of turns missed and turns left to bots."""

    type: Literal["turn_kept"] = "turn_kept"
    seat: int


PrivateEvent: TypeAlias = (
    TableCreated | TokenIssued | SuffixIssued | ConfigChanged | ChanceUsed | TurnKept
)
