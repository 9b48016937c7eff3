"""A typed client for Meyer, the referee of Meyer, Snyd and Brede Mette.

Each game's moves, state and events are in `meyer_sdk.meyer`, `meyer_sdk.snyd` and
`meyer_sdk.brede_mette`. The events that all games share are in `meyer_sdk.events`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._errors import (
    ConnectionFailed,
    Forbidden,
    GameNotFound,
    IllegalMove,
    InvalidRequest,
    MeyerError,
    NotFound,
    NotYourTurn,
    RateLimited,
    ServerError,
    TableFull,
    TooFewPlayers,
    Unauthorized,
    UnexpectedResponse,
    VerificationFailed,
    VersionConflict,
    WaitTimedOut,
    WrongStatus,
)
from ._wire.answers import FieldError, Limits, MoveOdds, RulesetInfo, ServiceInfo, Update
from ._wire.table import (
    BotLevel,
    EndReason,
    Fairness,
    Player,
    Result,
    Settings,
    Status,
    Turn,
    UnknownEvent,
    UnknownGame,
    UnknownMove,
)
from ._wire.unions import Event, Game, Move

if TYPE_CHECKING:
    from ._client import AsyncClient, AsyncSeatHandle, Client, SeatHandle
    from ._verify import verify
else:

    def __getattr__(name):
        # The server needs the models alone, and must not wait for the rest at a cold start.
        if name in __all__:
            package = "._verify" if name == "verify" else "._client"
            return getattr(import_module(package, __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "AsyncClient",
    "AsyncSeatHandle",
    "BotLevel",
    "Client",
    "ConnectionFailed",
    "EndReason",
    "Event",
    "Fairness",
    "FieldError",
    "Forbidden",
    "Game",
    "GameNotFound",
    "IllegalMove",
    "InvalidRequest",
    "Limits",
    "MeyerError",
    "Move",
    "MoveOdds",
    "NotFound",
    "NotYourTurn",
    "Player",
    "RateLimited",
    "Result",
    "RulesetInfo",
    "SeatHandle",
    "ServerError",
    "ServiceInfo",
    "Settings",
    "Status",
    "TableFull",
    "TooFewPlayers",
    "Turn",
    "Unauthorized",
    "UnexpectedResponse",
    "UnknownEvent",
    "UnknownGame",
    "UnknownMove",
    "Update",
    "VerificationFailed",
    "VersionConflict",
    "WaitTimedOut",
    "WrongStatus",
    "verify",
]
