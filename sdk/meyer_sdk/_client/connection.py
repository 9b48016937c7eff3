"""Sending a request, and sending the very same one again when that may help."""

import json
import math
import random
import string
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Final, TypeAlias, TypeVar
from urllib.parse import quote
from uuid import UUID, uuid4

import httpx
from typing_extensions import TypeForm

from .._errors import ConnectionFailed, MeyerError
from ..wire.answers import ServiceInfo
from ..wire.base import Input, Model
from .io import IO, USER_AGENT, Socket
from .logs import log_retry
from .responses import error_in, read
from .sockets import Sockets

_SHORTEST_PAUSE: Final = 0.5
_LONGEST_PAUSE: Final = 8
LONGEST_RETRY_AFTER: Final = 60
_LONGEST_TRY: Final = 24 * 60 * 60

T = TypeVar("T")
Fields: TypeAlias = Mapping[str, Any]


@dataclass
class _Referee:
    """What is known of it. Copies of a connection share this."""

    was_heard: bool = False
    info: ServiceInfo | None = None


@dataclass(frozen=True)
class Answer:
    """A success. Only a body that can be read shows that it came from the referee."""

    http: httpx.Response
    _referee: _Referee

    def read(self, shape: TypeForm[T]) -> T:
        body = read(shape, self.http.content)
        self._referee.was_heard = True
        return body


@dataclass
class Connection:
    io: IO
    base_url: str
    app_key: str | None = field(repr=False)
    language: str
    timeout: float
    max_retries: int
    deadline: float = math.inf
    """When every try is given up, by the clock of `io`."""
    referee: _Referee = field(default_factory=_Referee)
    sockets: Sockets = field(default_factory=Sockets)

    def __post_init__(self) -> None:
        if not _is_web_address(self.base_url):
            raise ValueError(f"base_url must be an http:// or https:// URL, not {self.base_url!r}")
        if not (self.language.isascii() and self.language.isprintable()):
            raise ValueError(f"language must be a tag such as 'da' or 'en', not {self.language!r}")
        if self.max_retries < 0:
            raise ValueError("max_retries must be 0 or more")

    @property
    def app_header(self) -> dict[str, str]:
        return {"Meyer-App-Key": _for_header(self.app_key)} if self.app_key else {}

    async def info(self) -> ServiceInfo:
        self.referee.info = (await self.send("GET", "")).read(ServiceInfo)
        return self.referee.info

    async def open_socket(self) -> Socket | None:
        """None: there is none to be had now."""
        with suppress(MeyerError):
            if url := (self.referee.info or await self.info()).socket_url:
                return await self.sockets.open(self.io, url, self._seconds_for_a_try())
        return None

    async def close_sockets(self) -> None:
        await self.sockets.close_for_good(self.io)

    async def send(
        self,
        method: str,
        path: str,
        body: Fields | None = None,
        *,
        token: str | None = None,
        query: Fields | None = None,
        headers: Fields | None = None,
    ) -> Answer:
        """What is None in `body` or `query` stays out."""
        media_type = {} if body is None else {"Content-Type": "application/json"}
        bearer = {} if token is None else {"Authorization": f"Bearer {_for_header(token)}"}
        request = self.io.http.build_request(
            method,
            f"{self.base_url.rstrip('/')}/v1{path}",
            params=_given(query or {}) or None,
            headers={"Accept-Language": self.language, **media_type, **bearer, **(headers or {})},
            content=None if body is None else _encode(body),
            timeout=self.timeout,
        )
        # The httpx client may be the app's, so it is left as it is, and its own name is kept.
        apps_own = request.headers.get("User-Agent", "")
        request.headers["User-Agent"] = f"{USER_AGENT} {apps_own}".strip()
        attempts = count()
        while True:
            try:
                return Answer(await self._send_once(request), self.referee)
            except MeyerError as error:
                attempt = next(attempts)
                wait = pause(attempt) if error.retry_after is None else error.retry_after
                if (
                    not is_transient(error)
                    or attempt >= self.max_retries
                    or wait > LONGEST_RETRY_AFTER
                ):
                    raise
                log_retry(f"{method} /v1{path}", error, wait)
            await self.io.sleep(wait)

    async def _send_once(self, request: httpx.Request) -> httpx.Response:
        try:
            response = await self.io.send(request, self._seconds_for_a_try())
        except (httpx.RequestError, TimeoutError) as error:
            detail = f"No answer came from {self.base_url}: {str(error) or type(error).__name__}"
            raise ConnectionFailed(detail, "connection_failed") from error
        # A Wi-Fi login page says 200 too, and some calls read nothing of their answer.
        has_json = response.is_success and response.content.lstrip().startswith(b"{")
        if has_json or response.status_code in (204, 304):
            return response
        raise error_in(response)

    def _seconds_for_a_try(self) -> float:
        # To httpx, a timeout of None means no limit.
        timeout = _LONGEST_TRY if self.timeout is None else self.timeout
        return max(0, min(timeout, _LONGEST_TRY, self.deadline - self.io.now()))


def is_transient(error: MeyerError) -> bool:
    status = error.status or 0
    return isinstance(error, ConnectionFailed) or status in (408, 429) or status >= 500


def pause(attempt: int) -> float:
    longest = min(_LONGEST_PAUSE, 2 ** min(attempt, _LONGEST_PAUSE))
    return random.uniform(max(_SHORTEST_PAUSE, longest / 2), longest)


def key_header(key: UUID | None = None) -> dict[str, str]:
    return {"Idempotency-Key": str(key or uuid4())}


def flags(**wanted: bool) -> dict[str, bool]:
    """For a query. Those that are off stay out, so that an older referee accepts the rest."""
    return {name: True for name, is_on in wanted.items() if is_on}


def escaped(text: str) -> str:
    """Safe in a path, so that the referee gets to say what is wrong with it."""
    return quote(text.strip(), safe="", errors="replace").replace(".", "%2E") or "-"


def _for_header(text: str) -> str:
    """Nothing unescapes a header, so only what cannot be sent is changed."""
    return quote(text.strip(), safe=string.punctuation, errors="replace") or "-"


def _is_web_address(text: str) -> bool:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        return False
    return url.scheme in ("http", "https") and bool(url.host)


def _given(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value is not None}


def _encode(body: Fields) -> bytes:
    return json.dumps(_given(body), default=_plain).encode()


def _plain(value: object) -> object:
    if isinstance(value, Model):
        # Options that were left out stay out, so that an older referee accepts the rest.
        return value.model_dump(mode="json", exclude_unset=isinstance(value, Input))
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON")
