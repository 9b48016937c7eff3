"""For type checkers alone: `create_game("meyer", ...)` gives a seat at a game of Meyer."""

from collections.abc import Callable, Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    Protocol,
    Required,
    TypedDict,
    Unpack,
    cast,
    overload,
)

if TYPE_CHECKING:
    from uuid import UUID

    from .._wire.base import Input
    from .._wire.table import Settings
    from .._wire.unions import Game
    from ..brede_mette import BredeMetteGame, BredeMetteMove
    from ..meyer import MeyerGame, MeyerMove
    from ..snyd import SnydGame, SnydMove
    from .blocking import SeatHandle
    from .seat import AsyncSeatHandle

    class Details(TypedDict, total=False):
        name: Required[str]
        options: Input | Mapping[str, Any] | None
        settings: Settings | Mapping[str, Any] | None
        script: Input | Mapping[str, Any] | None
        idempotency_key: UUID | None

    class CreateGame(Protocol):
        @overload
        def __call__(
            self, ruleset: Literal["meyer"], **details: Unpack[Details]
        ) -> SeatHandle[MeyerGame, MeyerMove]: ...
        @overload
        def __call__(
            self, ruleset: Literal["snyd"], **details: Unpack[Details]
        ) -> SeatHandle[SnydGame, SnydMove]: ...
        @overload
        def __call__(
            self, ruleset: Literal["brede_mette"], **details: Unpack[Details]
        ) -> SeatHandle[BredeMetteGame, BredeMetteMove]: ...
        @overload
        def __call__(self, ruleset: str, **details: Unpack[Details]) -> SeatHandle[Game, Any]: ...

    class AwaitedCreateGame(Protocol):
        @overload
        async def __call__(
            self, ruleset: Literal["meyer"], **details: Unpack[Details]
        ) -> AsyncSeatHandle[MeyerGame, MeyerMove]: ...
        @overload
        async def __call__(
            self, ruleset: Literal["snyd"], **details: Unpack[Details]
        ) -> AsyncSeatHandle[SnydGame, SnydMove]: ...
        @overload
        async def __call__(
            self, ruleset: Literal["brede_mette"], **details: Unpack[Details]
        ) -> AsyncSeatHandle[BredeMetteGame, BredeMetteMove]: ...
        @overload
        async def __call__(
            self, ruleset: str, **details: Unpack[Details]
        ) -> AsyncSeatHandle[Game, Any]: ...


def narrows(create_game: Callable[..., object]) -> "CreateGame":
    return cast("CreateGame", create_game)


def narrows_awaited(create_game: Callable[..., object]) -> "AwaitedCreateGame":
    return cast("AwaitedCreateGame", create_game)
