"""Delayed queues in one process, and the one way in which failed work is tried again."""

import heapq
import math
import threading
from collections.abc import Callable, Hashable
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Final, Generic, TypeVar

from ..store.sqlite_backlog import SqliteMessages
from .budget import Budget

T = TypeVar("T", bound=Hashable)

_BACKOFF: Final = (5, 10, 20, 40, 60)


class DelayedQueue(Generic[T]):
    """A queue with delays. Identical messages are merged, and keep the earlier due time."""

    def __init__(self, clock: Callable[[], datetime], tries: float = math.inf) -> None:
        self._clock, self._tries = clock, tries
        self._due: dict[T, datetime] = {}
        self._heap: list[tuple[datetime, int, T]] = []
        self._arrivals = count()
        self._lock = threading.RLock()  # A webhook's thread puts its own retry.
        self._failures: dict[T, int] = {}

    def __len__(self) -> int:
        return len(self._due)

    def put(self, message: T, delay_seconds: float = 0) -> None:
        self._schedule(message, self._in(delay_seconds))

    @property
    def next_due(self) -> datetime | None:
        with self._lock:
            while self._heap and self._due.get(self._heap[0][2]) != self._heap[0][0]:
                heapq.heappop(self._heap)  # The message has been rescheduled.
            return self._heap[0][0] if self._heap else None

    def take_due(self, at_most: float = math.inf) -> list[T]:
        """Takes the messages that are due. Each must then be acknowledged."""
        messages: list[T] = []
        with self._lock:
            while len(messages) < at_most and (due := self.next_due) and due <= self._clock():
                messages.append(heapq.heappop(self._heap)[2])
                del self._due[messages[-1]]
        return messages

    def acknowledge(self, message: T, done: bool) -> None:
        """Removes a message that is done. Another is retried with backoff, while it has tries."""
        failures = self._failures.pop(message, 0)
        if done or failures + 1 >= self._tries:
            self._finish(message)
        else:
            self._failures[message] = failures + 1
            self._schedule(message, self._in(_BACKOFF[min(failures, len(_BACKOFF) - 1)]))

    def _finish(self, message: T) -> None:
        """Lets a subclass delete its own copy of a message that is done."""

    def _in(self, seconds: float) -> datetime:
        return self._clock() + timedelta(seconds=seconds)

    def _schedule(self, message: T, due: datetime) -> None:
        with self._lock:
            if message not in self._due or due < self._due[message]:
                self._due[message] = due
                heapq.heappush(self._heap, (due, next(self._arrivals), message))


class BackgroundQueue(DelayedQueue[str]):
    """A queue whose work gets a small share of the server's time, after a short burst."""

    def __init__(self, clock: Callable[[], datetime], tries: float = math.inf) -> None:
        super().__init__(clock, tries)
        self._budget = Budget(share=1 / 20, burst=0.1, rests_until=0)

    @property
    def next_due(self) -> datetime | None:
        due = super().next_due
        return due and max(due, datetime.fromtimestamp(self._budget.rests_until, UTC))

    def charge(self, seconds: float) -> None:
        self._budget.charge(self._clock().timestamp(), seconds)


class StoredQueue(DelayedQueue[str]):
    """A queue that keeps each message in the file until it is done, so a kill loses none."""

    def __init__(
        self, stored: SqliteMessages, clock: Callable[[], datetime], tries: float = math.inf
    ) -> None:
        super().__init__(clock, tries)
        self.stored = stored
        for message, due in stored.all():
            self._schedule(message, due)

    def put(self, message: str, delay_seconds: float = 0) -> None:
        due = self._in(delay_seconds)
        self.stored.add(message, due)
        self._schedule(message, due)

    def _finish(self, message: str) -> None:
        if due := self._due.get(message):  # It was put again while it was being handled.
            self.stored.postpone(message, due)
        else:
            self.stored.remove(message)
