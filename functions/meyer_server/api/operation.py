"""Route declarations, from which both request handling and `openapi.yaml` are derived."""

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

RetryDetection: TypeAlias = Literal["by_key", "by_required_key", "by_version", "by_token"]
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
    """One route. Calling it parses the request, checks the caller and runs `function`.

    The function's name and docstring are the id and description in the spec. The types of its
    `body` and `query` parameters say what is parsed, and numbers in the path are passed by name.
    """

    function: Callable[..., Answer[Model | None] | NotModified]
    method: str
    path: str
    status: int
    caller: Caller
    refusals: tuple[ProblemCode, ...]
    """Its problem codes, other than those implied by its path, body and caller."""
    replays: RetryDetection | None
    """How a retry is recognised, if the route marks retries with `Idempotent-Replayed`."""
    metric: str | None
    name_optional: bool
    """Whether the body's `name` is optional when a profile's token is sent."""

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)

    @cached_property
    def path_numbers(self) -> list[str]:
        return [name for name in self.path_names if name in ("seat", "version")]

    @property
    def takes_key(self) -> bool:
        return self.replays in ("by_key", "by_required_key")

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
            if self.name_optional and not (arguments["body"].name or request.has_profile):
                raise invalid("/name", REQUIRED)
        if "query" in self.hints:
            arguments["query"] = validate(self.hints["query"], request.query, from_text=True)
        key = request.check_idempotency_key() if self.takes_key else None
        if self.replays == "by_required_key" and key is None:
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
        replays: RetryDetection | None = None,
        metric: str | None = None,
        name_optional: bool = False,
    ) -> Callable[[Callable[..., Answer[Model | None] | NotModified]], None]:
        return lambda function: self.append(
            Operation(
                function, method, path, status, caller, refusals, replays, metric, name_optional
            )
        )
