"""Overloads that let a type checker see that `create_game("meyer", ...)` gives a seat at Meyer.

`typed_by_ruleset` fits any method that takes a ruleset first and returns a seat, and does nothing
at run time. A ruleset that is not listed here gives a seat at any `Game`.
"""

from collections.abc import Callable
from typing import Any, Concatenate, Literal, ParamSpec, Protocol, cast, overload

from ...brede_mette import BredeMetteGame, BredeMetteMove
from ...meyer import MeyerGame, MeyerMove
from ...snyd import SnydGame, SnydMove
from ...wire.unions import Game
from .seat import AsyncSeatHandle

P = ParamSpec("P")


class RulesetOverloads(Protocol[P]):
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


def typed_by_ruleset(method: Callable[Concatenate[Any, str, P], object]) -> RulesetOverloads[P]:
    return cast("RulesetOverloads[P]", method)
