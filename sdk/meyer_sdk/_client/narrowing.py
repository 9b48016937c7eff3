"""For type checkers alone: `create_game("meyer", ...)` gives a seat at a game of Meyer.

Any method that takes a ruleset first and gives a seat can be narrowed. It keeps its other
parameters. A ruleset that is not named here gives a seat at any `Game`.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Concatenate, Literal, ParamSpec, Protocol, cast, overload

from ..brede_mette import BredeMetteGame, BredeMetteMove
from ..meyer import MeyerGame, MeyerMove
from ..snyd import SnydGame, SnydMove
from ..wire.unions import Game
from .blocking_seat import SeatHandle
from .seat import AsyncSeatHandle

P = ParamSpec("P")


class Narrowed(Protocol[P]):
    @overload
    def __call__(
        self, ruleset: Literal["meyer"], *args: P.args, **kwargs: P.kwargs
    ) -> SeatHandle[MeyerGame, MeyerMove]: ...
    @overload
    def __call__(
        self, ruleset: Literal["snyd"], *args: P.args, **kwargs: P.kwargs
    ) -> SeatHandle[SnydGame, SnydMove]: ...
    @overload
    def __call__(
        self, ruleset: Literal["brede_mette"], *args: P.args, **kwargs: P.kwargs
    ) -> SeatHandle[BredeMetteGame, BredeMetteMove]: ...
    @overload
    def __call__(
        self, ruleset: str, *args: P.args, **kwargs: P.kwargs
    ) -> SeatHandle[Game, Any]: ...


class NarrowedAwaited(Protocol[P]):
    @overload
    async def __call__(
        self, ruleset: Literal["meyer"], *args: P.args, **kwargs: P.kwargs
    ) -> AsyncSeatHandle[MeyerGame, MeyerMove]: ...
    @overload
    async def __call__(
        self, ruleset: Literal["snyd"], *args: P.args, **kwargs: P.kwargs
    ) -> AsyncSeatHandle[SnydGame, SnydMove]: ...
    @overload
    async def __call__(
        self, ruleset: Literal["brede_mette"], *args: P.args, **kwargs: P.kwargs
    ) -> AsyncSeatHandle[BredeMetteGame, BredeMetteMove]: ...
    @overload
    async def __call__(
        self, ruleset: str, *args: P.args, **kwargs: P.kwargs
    ) -> AsyncSeatHandle[Game, Any]: ...


def narrows(method: Callable[Concatenate[Any, str, P], SeatHandle[Game, Any]]) -> Narrowed[P]:
    return cast("Narrowed[P]", method)


def narrows_awaited(
    method: Callable[Concatenate[Any, str, P], Awaitable[AsyncSeatHandle[Game, Any]]],
) -> NarrowedAwaited[P]:
    return cast("NarrowedAwaited[P]", method)
