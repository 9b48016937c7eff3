"""uvicorn's protocols, with limits on the memory and time that one client can take up."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from typing import Any, Final

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_MAX_HEAD_BYTES: Final = 64 * 1024
_MAX_PIPELINED_REQUESTS: Final = 100
_CLIENT_TIMEOUT_SECONDS: Final = 20


class _Deadline:
    """Aborts a connection unless stopped in time. Calling `start` again does not extend it."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._timer: asyncio.TimerHandle | None = None

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        self._timer = self._timer or loop.call_later(_CLIENT_TIMEOUT_SECONDS, self._transport.abort)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


class _WriteTimeout(asyncio.Protocol):
    """Drops a client that stops reading, since even closing its connection would block for ever."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        transport.set_write_buffer_limits(0)
        self._write_deadline = _Deadline(transport)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._write_deadline.start()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._write_deadline.stop()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._write_deadline.stop()


class SocketConnection(_WriteTimeout, WebSocketsSansIOProtocol):
    pass


class HttpConnection(_WriteTimeout, HttpToolsProtocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._bytes_left = _MAX_HEAD_BYTES  # Bytes that the parser may still buffer.
        self._refused = self._between_requests = False
        self._request_deadline = _Deadline(transport)
        self._request_deadline.start()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._request_deadline.stop()

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._between_requests = False
        while data and not self._refused:
            piece, data = data[: self._bytes_left], data[self._bytes_left :]
            self._bytes_left -= len(piece)
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserError:
                self._refuse(HTTPStatus.BAD_REQUEST, "This is not a valid HTTP request.")
            except httptools.HttpParserUpgrade as upgrade:
                if self._should_upgrade():
                    self._request_deadline.stop()
                    self.handle_websocket_upgrade()
                    return
                data = self._start_over_without_upgrade() + piece[upgrade.args[0] :] + data
            if not self._bytes_left and not self._refused:
                too_large = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
                self._refuse(too_large, f"The path and headers exceed {_MAX_HEAD_BYTES} bytes.")
        if self._refused or not self._between_requests:
            self._request_deadline.start()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._between_requests = False

    def on_headers_complete(self) -> None:
        self._bytes_left = _MAX_HEAD_BYTES
        if len(self.pipeline) >= _MAX_PIPELINED_REQUESTS:
            raise httptools.HttpParserError
        if not self.parser.should_upgrade() or self._should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._bytes_left = _MAX_HEAD_BYTES
        super().on_body(body)

    def on_message_complete(self) -> None:
        # If we responded before the body ended, uvicorn sets no timeout, so keep ours running.
        if not self.parser.should_upgrade() and not self.cycle.response_complete:
            super().on_message_complete()
            self._bytes_left, self._between_requests = _MAX_HEAD_BYTES, True
            self._request_deadline.stop()

    def _start_over_without_upgrade(self) -> bytes:
        """Returns the head less its Upgrade header, to parse again, or httptools skips the body."""
        if self.parser.get_method() == b"CONNECT":
            self._refuse(HTTPStatus.BAD_REQUEST, "This is not a proxy.")
        version = self.parser.get_http_version().encode()
        start = b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, version)
        kept = [b"%b:%b" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        return b"\r\n".join([start, *kept, b"", b""])

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        """Sends an error and ignores further input. A full close could make the client lose it."""
        self._refused = True
        if self.cycle and not self.cycle.response_complete:
            self.transport.abort()  # The client would take our error for the pending response.
            return
        self.transport.write(
            f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: text/plain\r\n"
            f"content-length: {len(why)}\r\nconnection: close\r\n\r\n{why}".encode()
        )
        with suppress(OSError):  # The client may be gone.
            self.transport.write_eof()
