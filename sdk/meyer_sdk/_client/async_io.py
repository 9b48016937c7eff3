"""The network and the clock, for asyncio. `sync_io.py` has the same interface, and blocks."""

import asyncio
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from contextlib import aclosing
from typing import TypeVar

import httpx
from websockets.asyncio.client import ClientConnection, connect

from .io_config import CHECK_SECONDS, MAX_CONCURRENT_REQUESTS, SOCKET_OPTIONS

T = TypeVar("T")


class Socket:
    def __init__(self, socket: ClientConnection) -> None:
        self.send, self.close, self._recv = socket.send, socket.close, socket.recv

    async def recv(self, timeout: float) -> str | bytes:
        """The next message. Raises `TimeoutError` if none comes in that many seconds."""
        async with asyncio.timeout(timeout):
            return await self._recv()


class IO:
    def __init__(self, http: httpx.AsyncClient) -> None:
        self.http = http
        self._slots = asyncio.Semaphore(MAX_CONCURRENT_REQUESTS)
        self._in_flight: set[asyncio.Task[httpx.Response]] = set()

    async def send(self, request: httpx.Request, timeout: float) -> httpx.Response:
        """Sends the request. Raises `TimeoutError` unless the whole response comes in time."""
        # httpx can leak a pooled connection if it is cancelled between two of its steps. So the
        # request runs as its own task, and a caller who gives up only stops waiting for it.
        async with asyncio.timeout(timeout):
            await self._slots.acquire()
            task = asyncio.create_task(self._fetch(request))
            self._in_flight.add(task)
            task.add_done_callback(self._release)
            await asyncio.wait([task])
        return task.result()

    async def connect(self, url: str, timeout: float) -> Socket:
        return Socket(await connect(url, open_timeout=timeout, **SOCKET_OPTIONS))

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def now(self) -> float:
        return time.monotonic()

    async def _fetch(self, request: httpx.Request) -> httpx.Response:
        # httpx applies its timeout to each read. Apply it to the whole request as well, so that
        # one that nobody waits for cannot hold its slot for ever.
        async with asyncio.timeout(request.extensions["timeout"]["read"]):
            return await self.http.send(request)

    def _release(self, task: asyncio.Task[httpx.Response]) -> None:
        self._in_flight.remove(task)
        self._slots.release()
        if not task.cancelled():
            task.exception()  # Mark it as retrieved, or asyncio logs an abandoned request's error.


async def unless(give_up: Callable[[], bool], work: Callable[[], Awaitable[T]]) -> T:
    """Does the work. Raises `TimeoutError` if `give_up` becomes true first."""

    async def check(limit: asyncio.Timeout) -> None:
        await asyncio.sleep(CHECK_SECONDS)
        while not give_up():
            await asyncio.sleep(CHECK_SECONDS)
        limit.reschedule(0)

    async with asyncio.timeout(None) as limit:
        checking = asyncio.create_task(check(limit))
        try:
            return await work()
        finally:
            checking.cancel()


async def for_each(items: Iterable[T], action: Callable[[T], Awaitable[None]]) -> None:
    """Runs the action on all the items concurrently."""
    await asyncio.gather(*map(action, items))


async def start_generator(
    setup: Callable[[], Awaitable[AsyncGenerator[T, None]]],
) -> AsyncGenerator[T, None]:
    """The generator that `setup` returns. `setup` is awaited when the caller's loop begins."""
    async with aclosing(await setup()) as items:
        async for item in items:
            yield item
