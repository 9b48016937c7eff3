"""A typed client for Meyer, the referee of Meyer, Snyd and Brede Mette.

Each game's moves, state and events are in `meyer_sdk.meyer`, `meyer_sdk.snyd` and
`meyer_sdk.brede_mette`. The events that all games share are in `meyer_sdk.events`.

What a newer referee adds arrives as an `Unknown…` model, as a plain string for an enum's value, or
in `model_extra`. An unknown move can be played as it stands.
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
    ListFull,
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
from .wire.profiles import (
    Leaderboard,
    LeaderboardEntry,
    LinkCode,
    ListedGame,
    Profile,
    Session,
    Stats,
)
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
    from .wire.friends import Friend, FriendState, Invitation, Inviter
    from .wire.moderation import Block, DayUsage, Export, ManagedProfile, Report, ReportReason
    from .wire.notices import (
        ErasedProfile,
        NewReport,
        Notice,
        NoticeData,
        NoticePlayer,
        ProfileNotice,
        ReportNotice,
    )
    from .wire.notifications import DeviceInfo, DeviceKind, Notification, NotificationType
else:
    _HOMES = {
        "verify": "._verify",
        **dict.fromkeys(["UnknownNotice", "verify_webhook"], "._webhooks"),
        **dict.fromkeys(
            ["ErasedProfile", "Notice", "NoticeData", "NoticePlayer", "ProfileNotice"],
            ".wire.notices",
        ),
        **dict.fromkeys(["NewReport", "ReportNotice"], ".wire.notices"),
        **dict.fromkeys(
            ["Block", "DayUsage", "Export", "ManagedProfile", "Report", "ReportReason"],
            ".wire.moderation",
        ),
        **dict.fromkeys(["Friend", "FriendState", "Invitation", "Inviter"], ".wire.friends"),
        **dict.fromkeys(
            ["DeviceInfo", "DeviceKind", "Notification", "NotificationType"], ".wire.notifications"
        ),
    }

    def __getattr__(name):
        # Imported lazily, since the server imports this package and a cold start waits for it.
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
    "Block",
    "BlockedCard",
    "BotLevel",
    "Choice",
    "Choices",
    "Client",
    "ConnectionFailed",
    "DayUsage",
    "DeviceInfo",
    "DeviceKind",
    "EndReason",
    "ErasedProfile",
    "Event",
    "Export",
    "Fairness",
    "FieldError",
    "Forbidden",
    "Friend",
    "FriendState",
    "Game",
    "GameEntry",
    "GameNotFound",
    "Guide",
    "GuideSection",
    "IllegalMove",
    "InvalidRequest",
    "InvalidWebhook",
    "Invitation",
    "Inviter",
    "Leaderboard",
    "LeaderboardEntry",
    "LeftBecause",
    "Limits",
    "LinkCode",
    "ListFull",
    "ListedGame",
    "ManagedProfile",
    "MeyerError",
    "Move",
    "MoveHelp",
    "MoveOdds",
    "NewReport",
    "NotFound",
    "NotYourTurn",
    "Notice",
    "NoticeData",
    "NoticePlayer",
    "Notification",
    "NotificationType",
    "Player",
    "Problem",
    "ProblemCode",
    "Profile",
    "ProfileHandle",
    "ProfileNotice",
    "PushedReaction",
    "RateLimited",
    "Reaction",
    "Report",
    "ReportNotice",
    "ReportReason",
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
