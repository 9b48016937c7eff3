"""The waiting: all that differs between the two clients."""

import asyncio
import time
from contextlib import AsyncExitStack, ExitStack
from typing import Final, Protocol

import httpx
from websockets.asyncio import client as awaited
from websockets.exceptions import WebSocketException
from websockets.sync import client as blocked

SOCKET_FAILURES: Final = (OSError, WebSocketException)

_CLOSE_SECONDS: Final = 1


class Socket(Protocol):
    async def send(self, text: str) -> None: ...

    async def receive(self, timeout: float) -> str | bytes:
        """Raises `TimeoutError` after that many silent seconds."""

    async def close(self) -> None: ...


class IO(Protocol):
    @property
    def http(self) -> httpx.Client | httpx.AsyncClient: ...

    async def send(self, request: httpx.Request) -> httpx.Response: ...

    async def connect(self, url: str, timeout: float) -> Socket: ...

    async def sleep(self, seconds: float) -> None: ...

    def now(self) -> float: ...


class BlockingIO:
    def __init__(self, http: httpx.Client) -> None:
        self.http = http

    async def send(self, request: httpx.Request) -> httpx.Response:
        return self.http.send(request)

    async def connect(self, url: str, timeout: float) -> Socket:
        return _BlockingSocket(url, timeout)

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def now(self) -> float:
        return time.monotonic()


class AwaitingIO:
    def __init__(self, http: httpx.AsyncClient) -> None:
        self.http = http

    async def send(self, request: httpx.Request) -> httpx.Response:
        return await self.http.send(request)

    async def connect(self, url: str, timeout: float) -> Socket:
        closer = AsyncExitStack()
        opening = awaited.connect(url, open_timeout=timeout, close_timeout=_CLOSE_SECONDS)
        return _AwaitingSocket(await closer.enter_async_context(opening), closer)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def now(self) -> float:
        return time.monotonic()


class _BlockingSocket:
    def __init__(self, url: str, timeout: float) -> None:
        self._closer = ExitStack()
        opening = blocked.connect(url, open_timeout=timeout, close_timeout=_CLOSE_SECONDS)
        self._socket = self._closer.enter_context(opening)

    async def send(self, text: str) -> None:
        self._socket.send(text)

    async def receive(self, timeout: float) -> str | bytes:
        return self._socket.recv(timeout)

    async def close(self) -> None:
        self._closer.close()


class _AwaitingSocket:
    def __init__(self, socket: awaited.ClientConnection, closer: AsyncExitStack) -> None:
        self._socket = socket
        self._closer = closer

    async def send(self, text: str) -> None:
        await self._socket.send(text)

    async def receive(self, timeout: float) -> str | bytes:
        async with asyncio.timeout(timeout):
            return await self._socket.recv()

    async def close(self) -> None:
        await self._closer.aclose()
