"""The network and the clock, blocking. `async_io.py` has the same interface, for asyncio."""

import threading
import time
import weakref
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, closing
from contextvars import copy_context
from typing import TypeVar, cast

import httpx
from websockets.sync.client import connect

from .io_config import CHECK_SECONDS, MAX_CONCURRENT_REQUESTS, SOCKET_OPTIONS

T = TypeVar("T")


class Socket:
    def __init__(self, url: str, timeout: float) -> None:
        stack = ExitStack()
        socket = stack.enter_context(connect(url, open_timeout=timeout, **SOCKET_OPTIONS))
        self.send, self.recv = socket.send, socket.recv
        # Closing joins the socket's thread, so it would hang once an exiting Python has frozen
        # that thread. A finalizer runs only once, and at the latest just before the freeze.
        self.close: Callable[[], object] = weakref.finalize(self, stack.close)


class IO:
    def __init__(self, http: httpx.Client) -> None:
        self.http = http
        self._slots = threading.Semaphore(MAX_CONCURRENT_REQUESTS)

    def send(self, request: httpx.Request, timeout: float) -> httpx.Response:
        """Sends the request. Raises `TimeoutError` unless the whole response comes in time."""
        deadline = time.monotonic() + timeout
        if not self._slots.acquire(timeout=timeout):
            raise TimeoutError
        try:
            seconds_left = deadline - time.monotonic()
            return _with_timeout(seconds_left, lambda: self._fetch(request, deadline))
        finally:
            self._slots.release()

    def connect(self, url: str, timeout: float) -> Socket:
        return _with_timeout(timeout, lambda: Socket(url, timeout))

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def now(self) -> float:
        return time.monotonic()

    def _fetch(self, request: httpx.Request, deadline: float) -> httpx.Response:
        with closing(self.http.send(request, stream=True)) as response:
            response.stream = _DeadlineStream(deadline, cast(httpx.SyncByteStream, response.stream))
            response.read()
        return response


def unless(give_up: Callable[[], bool], work: Callable[[], T]) -> T:
    """Does the work. Raises `TimeoutError` if `give_up` becomes true first."""
    outcome = _start(work)
    while not wait([outcome], CHECK_SECONDS).done:
        if give_up():
            raise TimeoutError
    return outcome.result()


def for_each(items: Iterable[T], action: Callable[[T], None]) -> None:
    """Runs the action on each item in turn."""
    for item in items:
        action(item)


def start_generator(setup: Callable[[], Generator[T, None]]) -> Generator[T, None]:
    """The generator that `setup` returns. `setup` runs now, before the caller's loop begins."""
    return setup()


def _with_timeout(seconds: float, work: Callable[[], T]) -> T:
    """Runs the work on a thread, and raises `TimeoutError` if it takes too long.

    A socket timeout is not enough: it restarts with each byte, and does not cover the DNS lookup.
    """
    if seconds <= 0:
        raise TimeoutError
    return _start(work).result(seconds)


def _start(work: Callable[[], T]) -> Future[T]:
    """Starts the work on a daemon thread. An executor's threads would delay the program's exit."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=copy_context().run, args=[run], daemon=True).start()
    return outcome


class _DeadlineStream(httpx.SyncByteStream):
    """A response body that stops at the deadline, which frees its thread and its connection."""

    def __init__(self, deadline: float, body: httpx.SyncByteStream) -> None:
        self._deadline = deadline
        self._body = body

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._body:
            if time.monotonic() > self._deadline:
                raise TimeoutError
            yield chunk

    def close(self) -> None:
        self._body.close()
