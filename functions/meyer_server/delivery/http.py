"""Signing one webhook and posting it, within a time limit."""

import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from datetime import UTC, datetime
from http import HTTPStatus
from queue import Empty, SimpleQueue
from typing import Final, TypeAlias

from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.util import parse_url

from meyer_sdk.wire.signing import signature, signing_key

from ..apps import Webhook
from ..store.failures import Unavailable

Post: TypeAlias = Callable[[Webhook, str, bytes], None]

_TIMEOUT_SECONDS: Final = 15


class Gone(Unavailable):
    """The receiver wants no more."""


def signed_headers(webhook: Webhook, message_id: str, body: bytes) -> dict[str, str]:
    """By the Standard Webhooks scheme, on the real clock."""
    now = datetime.now(UTC)
    timestamp, keys = str(int(now.timestamp())), map(signing_key, webhook.secrets_at(now))
    return {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": timestamp,
        "webhook-signature": " ".join(signature(key, message_id, timestamp, body) for key in keys),
    }


def post(webhook: Webhook, message_id: str, body: bytes) -> None:
    """Only a 2xx counts as delivered."""
    status = _status_in_time(webhook.url, signed_headers(webhook, message_id, body), body)
    if status == HTTPStatus.GONE:
        raise Gone("the receiver answered 410, so its webhooks are stopped")
    if not 200 <= status < 300:
        raise Unavailable(f"the receiver answered {status}")


def _status_in_time(address: str, headers: Mapping[str, str], body: bytes) -> int:
    """On a thread, since a socket's timeout starts anew at each byte, and a lookup has none."""
    url = parse_url(address)
    kind = HTTPSConnection if url.scheme == "https" else HTTPConnection
    host = (url.host or "").strip("[]")
    connection = kind(host, url.port or kind.default_port, timeout=_TIMEOUT_SECONDS)
    outcome, given_up = SimpleQueue[int | Exception](), threading.Event()

    def exchange() -> None:
        try:
            with closing(connection):
                connection.connect()
                if not given_up.is_set():
                    path = url.request_uri
                    connection.request("POST", path, body, headers, preload_content=False)
                    with closing(connection.getresponse()) as answer:
                        outcome.put(answer.status)
        except Exception as error:
            outcome.put(error)

    threading.Thread(target=exchange, daemon=True).start()
    try:
        status = outcome.get(timeout=_TIMEOUT_SECONDS)
    except Empty:
        given_up.set()
        if line := connection.sock:
            with suppress(OSError):  # Beneath TLS, which the thread is still using.
                socket.socket.shutdown(line, socket.SHUT_RDWR)
        raise Unavailable("the receiver did not answer in time") from None
    if isinstance(status, Exception):
        raise Unavailable(f"the receiver was not reached: {type(status).__name__}") from status
    return status
