"""Posting one request, within a time limit."""

import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from http import HTTPStatus
from queue import Empty, SimpleQueue
from typing import Final, NamedTuple, TypeAlias

from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.util import parse_url

from ..store.failures import Unavailable

_TIMEOUT_SECONDS: Final = 15


class Outgoing(NamedTuple):
    receiver_id: str
    url: str
    headers: Mapping[str, str]
    body: bytes


Post: TypeAlias = Callable[[Outgoing], None]


class Gone(Unavailable):
    """The receiver has answered 410, and wants no more."""


def post(outgoing: Outgoing) -> None:
    """Raises `Unavailable` unless the receiver answers with a 2xx."""
    status = _status_in_time(outgoing.url, outgoing.headers, outgoing.body)
    if status == HTTPStatus.GONE:
        raise Gone("the receiver answered 410, so its webhooks are stopped")
    if not 200 <= status < 300:
        raise Unavailable(f"the receiver answered {status}")


def _status_in_time(address: str, headers: Mapping[str, str], body: bytes) -> int:
    """Posts from a thread, since a socket's timeout restarts at each byte, and DNS has none."""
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
        if sock := connection.sock:
            with suppress(OSError):  # Not the TLS wrapper's shutdown: the thread still uses it.
                socket.socket.shutdown(sock, socket.SHUT_RDWR)
        raise Unavailable("the receiver did not answer in time") from None
    if isinstance(status, Exception):
        raise Unavailable(f"the receiver was not reached: {type(status).__name__}") from status
    return status
