"""A typed client for Meyer, the referee of Meyer, Snyd and Brede Mette.

Each game's moves, state and events are in `meyer_sdk.meyer`, `meyer_sdk.snyd` and
`meyer_sdk.brede_mette`. The events that all games share are in `meyer_sdk.events`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._errors import (
    AlreadyLinked,
    AlreadyWaiting,
    Banned,
    ConnectionFailed,
    Forbidden,
    GameNotFound,
    IllegalMove,
    InvalidRequest,
    InvalidWebhook,
    MeyerError,
    NotFound,
    NotYourTurn,
    RateLimited,
    ServerError,
    TableFull,
    TableLocked,
    TooFewPlayers,
    TooManyGames,
    Unauthorized,
    UnexpectedResponse,
    VerificationFailed,
    VersionConflict,
    WaitTimedOut,
    WrongStatus,
)
from ._version import __version__
from .wire.answers import (
    Advice,
    AdvisedMove,
    FieldError,
    Limits,
    MoveOdds,
    Problem,
    ProblemCode,
    RulesetInfo,
    ServiceInfo,
    Update,
)
from .wire.learning import BlockedCard, Choice, Choices, Guide, GuideSection, MoveHelp
from .wire.profiles import Leaderboard, LeaderboardEntry, LinkCode, Profile, Session, Stats
from .wire.socket import PushedReaction
from .wire.table import (
    BotLevel,
    EndReason,
    Fairness,
    LeftBecause,
    Player,
    Reaction,
    Result,
    SeatTally,
    Series,
    Settings,
    StandIn,
    Status,
    Turn,
    UnknownEvent,
    UnknownGame,
    UnknownMove,
)
from .wire.unions import Event, Game, Move

if TYPE_CHECKING:
    from ._client import (
        AsyncBackend,
        AsyncClient,
        AsyncProfileHandle,
        AsyncSeatHandle,
        Backend,
        Client,
        GameEntry,
        ProfileHandle,
        SeatHandle,
    )
    from ._verify import verify
    from ._webhooks import UnknownNotice, verify_webhook
    from .wire.notices import ErasedProfile, Notice, NoticeData, NoticePlayer, ProfileNotice
else:
    _HOMES = {
        "verify": "._verify",
        **dict.fromkeys(["UnknownNotice", "verify_webhook"], "._webhooks"),
        **dict.fromkeys(
            ["ErasedProfile", "Notice", "NoticeData", "NoticePlayer", "ProfileNotice"],
            ".wire.notices",
        ),
    }

    def __getattr__(name):
        # Imported lazily, since the API's cold start needs no client, verifier or webhook.
        if name in __all__:
            return getattr(import_module(_HOMES.get(name, "._client"), __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "Advice",
    "AdvisedMove",
    "AlreadyLinked",
    "AlreadyWaiting",
    "AsyncBackend",
    "AsyncClient",
    "AsyncProfileHandle",
    "AsyncSeatHandle",
    "Backend",
    "Banned",
    "BlockedCard",
    "BotLevel",
    "Choice",
    "Choices",
    "Client",
    "ConnectionFailed",
    "EndReason",
    "ErasedProfile",
    "Event",
    "Fairness",
    "FieldError",
    "Forbidden",
    "Game",
    "GameEntry",
    "GameNotFound",
    "Guide",
    "GuideSection",
    "IllegalMove",
    "InvalidRequest",
    "InvalidWebhook",
    "Leaderboard",
    "LeaderboardEntry",
    "LeftBecause",
    "Limits",
    "LinkCode",
    "MeyerError",
    "Move",
    "MoveHelp",
    "MoveOdds",
    "NotFound",
    "NotYourTurn",
    "Notice",
    "NoticeData",
    "NoticePlayer",
    "Player",
    "Problem",
    "ProblemCode",
    "Profile",
    "ProfileHandle",
    "ProfileNotice",
    "PushedReaction",
    "RateLimited",
    "Reaction",
    "Result",
    "RulesetInfo",
    "SeatHandle",
    "SeatTally",
    "Series",
    "ServerError",
    "ServiceInfo",
    "Session",
    "Settings",
    "StandIn",
    "Stats",
    "Status",
    "TableFull",
    "TableLocked",
    "TooFewPlayers",
    "TooManyGames",
    "Turn",
    "Unauthorized",
    "UnexpectedResponse",
    "UnknownEvent",
    "UnknownGame",
    "UnknownMove",
    "UnknownNotice",
    "Update",
    "VerificationFailed",
    "VersionConflict",
    "WaitTimedOut",
    "WrongStatus",
    "__version__",
    "verify",
    "verify_webhook",
]
