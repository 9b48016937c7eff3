"""A route's declaration. Both serving it and `openapi.yaml` follow from this."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, TypeAlias, TypeVar, get_type_hints

from meyer_sdk.wire.answers import ProblemCode
from meyer_sdk.wire.base import Model

from ..component import component
from ..refusal import invalid
from ..texts.fields import REQUIRED
from .callers import Caller, check_caller
from .parsing import check_size, read_json, validate
from .request import Request

KnownBy: TypeAlias = Literal["by_key", "by_demanded_key", "by_version", "by_token"]
BodyT_co = TypeVar("BodyT_co", bound=Model | None, covariant=True)


@dataclass(frozen=True)
class Answer(Generic[BodyT_co]):
    body: BodyT_co
    headers: Mapping[str, str] = field(default_factory=dict)
    replayed: bool = False


@dataclass(frozen=True)
class NotModified:
    headers: Mapping[str, str]


@component
class Operation:
    """The function's name is the operation's id, and its docstring the description.

    Its `body` and `query` parameters say what it reads, and path numbers arrive by name.
    """

    function: Callable[..., Answer[Model | None] | NotModified]
    method: str
    path: str
    status: int
    caller: Caller
    refusals: tuple[ProblemCode, ...]
    """Those of its own, beside the ones that follow from its path, body and caller."""
    replays: KnownBy | None
    """How a repeat is recognised, if it is marked as one."""
    metric: str | None
    seats_profiles: bool
    """Whether a profile's token may stand in for the body's `name`."""

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)

    @cached_property
    def path_numbers(self) -> list[str]:
        return [name for name in self.path_names if name in ("seat", "version")]

    @property
    def takes_key(self) -> bool:
        return self.replays in ("by_key", "by_demanded_key")

    @cached_property
    def path_names(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)

    def __call__(self, request: Request) -> Answer[Model | None] | NotModified:
        arguments: dict[str, Any] = {name: request.number(name) for name in self.path_numbers}
        body = request.body
        check_size(body)
        if "body" in self.hints:
            data = read_json(body, request.headers.get("content-type"))
            arguments["body"] = validate(self.hints["body"], data)
            if self.seats_profiles and not (arguments["body"].name or request.has_profile):
                raise invalid("/name", REQUIRED)
        if "query" in self.hints:
            arguments["query"] = validate(self.hints["query"], request.query, from_text=True)
        key = request.check_idempotency_key() if self.takes_key else None
        if self.replays == "by_demanded_key" and key is None:
            raise invalid("/Idempotency-Key", REQUIRED)
        check_caller(self.caller, request)
        return self.function(request, **arguments)


class Routes(list[Operation]):
    def add(
        self,
        method: str,
        path: str,
        *,
        status: int = 200,
        caller: Caller = "anyone",
        refusals: tuple[ProblemCode, ...] = (),
        replays: KnownBy | None = None,
        metric: str | None = None,
        seats_profiles: bool = False,
    ) -> Callable[[Callable[..., Answer[Model | None] | NotModified]], None]:
        return lambda function: self.append(
            Operation(
                function, method, path, status, caller, refusals, replays, metric, seats_profiles
            )
        )
