"""The clients that a check uses, and the error that fails it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import httpx

from meyer_sdk import AsyncClient


@dataclass(frozen=True)
class Probe:
    url: str
    origin: str
    http: httpx.AsyncClient
    client: AsyncClient
    cleanups: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    """Run after the check, pass or fail, with a timeout of their own. Their errors are ignored."""


class CheckFailed(Exception):
    """The referee answered, but not as it should."""
