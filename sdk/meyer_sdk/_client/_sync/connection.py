# Generated from ../_async/connection.py by ./scripts/generate-sync. Do not edit.
"""A client's connection to the referee: it builds each request, sends it, and retries it."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Final

import httpx

from ..._errors import ConnectionFailed, MeyerError
from ...wire.answers import ServiceInfo
from ..encoding import Fields, header_value, json_body, without_none
from ..io_config import USER_AGENT
from ..logs import log_retry
from ..responses import Response, ServerState, error_from_response
from ..retries import MAX_RETRY_AFTER, backoff, is_transient
from ..sync_io import IO, Socket
from .sockets import OpenSockets

_MAX_TIMEOUT: Final = 24 * 60 * 60


@dataclass
class Connection:
    io: IO
    base_url: str
    app_key: str | None = field(repr=False)
    language: str
    timeout: float
    max_retries: int
    deadline: float = math.inf
    """The time, by `io.now()`, at which any attempt times out, whatever `timeout` says."""
    server: ServerState = field(default_factory=ServerState)
    sockets: OpenSockets = field(default_factory=OpenSockets)

    def __post_init__(self) -> None:
        if not _is_http_url(self.base_url):
            raise ValueError(f"base_url must be an http:// or https:// URL, not {self.base_url!r}")
        if not (self.language.isascii() and self.language.isprintable()):
            raise ValueError(f"language must be a tag such as 'da' or 'en', not {self.language!r}")
        if self.max_retries < 0:
            raise ValueError("max_retries must be 0 or more")

    @property
    def app_header(self) -> dict[str, str]:
        return {"Meyer-App-Key": header_value(self.app_key)} if self.app_key else {}

    def info(self) -> ServiceInfo:
        self.server.info = (self.send("GET", "")).read(ServiceInfo)
        return self.server.info

    def open_socket(self, give_up: Callable[[], bool]) -> Socket | None:
        """Opens a WebSocket. Returns None if the referee has none, or it cannot be opened now."""
        with suppress(MeyerError):
            if url := (self.server.info or self.info()).socket_url:
                return self.sockets.open(self.io, url, self._attempt_timeout(), give_up)
        return None

    def send(
        self,
        method: str,
        path: str,
        body: Fields | None = None,
        *,
        token: str | None = None,
        query: Fields | None = None,
        headers: Fields | None = None,
    ) -> Response:
        """Sends a request, and retries transient failures. Fields that are None are left out."""
        media_type = {} if body is None else {"Content-Type": "application/json"}
        bearer = {} if token is None else {"Authorization": f"Bearer {header_value(token)}"}
        request = self.io.http.build_request(
            method,
            f"{self.base_url.rstrip('/')}/v1{path}",
            params=without_none(query or {}) or None,
            headers={"Accept-Language": self.language, **media_type, **bearer, **(headers or {})},
            content=None if body is None else json_body(body),
            timeout=self.timeout,
        )
        # The httpx client may be the app's, so change only the request, and keep its User-Agent.
        apps_agent = request.headers.get("User-Agent", "")
        request.headers["User-Agent"] = f"{USER_AGENT} {apps_agent}".strip()
        attempts = count()
        while True:
            try:
                return Response(self._send_once(request), self.server)
            except MeyerError as error:
                attempt = next(attempts)
                wait = backoff(attempt) if error.retry_after is None else error.retry_after
                if not is_transient(error) or attempt >= self.max_retries or wait > MAX_RETRY_AFTER:
                    raise
                log_retry(f"{method} /v1{path}", error, wait)
            self.io.sleep(wait)

    def _send_once(self, request: httpx.Request) -> httpx.Response:
        try:
            response = self.io.send(request, self._attempt_timeout())
        except (httpx.RequestError, TimeoutError) as error:
            detail = f"No answer came from {self.base_url}: {str(error) or type(error).__name__}"
            raise ConnectionFailed(detail, "connection_failed") from error
        # Check for JSON here: a Wi-Fi login page also says 200, and some calls parse no body.
        has_json = response.is_success and response.content.lstrip().startswith(b"{")
        if has_json or response.status_code in (204, 304):
            return response
        raise error_from_response(response)

    def _attempt_timeout(self) -> float:
        # To httpx, a timeout of None means no limit.
        timeout = _MAX_TIMEOUT if self.timeout is None else self.timeout
        return max(0, min(timeout, _MAX_TIMEOUT, self.deadline - self.io.now()))


def _is_http_url(text: str) -> bool:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        return False
    return url.scheme in ("http", "https") and bool(url.host)
