"""Simulated time, and the tasks that take turns in it."""

import heapq
from collections.abc import Callable, Sequence
from contextvars import copy_context
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from typing import Final, TypeVar

from greenlet import GreenletExit, getcurrent, greenlet

T = TypeVar("T")
U = TypeVar("U")

MINUTE: Final = 60
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR

_EPOCH: Final = datetime(2030, 1, 1, tzinfo=UTC)
_MOST_STEPS: Final = 300_000


class Scheduler:
    """One task runs at a time, until it sleeps. Then the clock jumps to the next that is due."""

    def __init__(self) -> None:
        self.now = 0.0
        """Seconds since the run began."""
        self._main = getcurrent()
        self._due: list[tuple[float, int, bool, greenlet]] = []
        self._order = count()
        self._in_foreground = 0
        self._closed = False

    def clock(self) -> datetime:
        return _EPOCH + timedelta(milliseconds=int(self.now * 1000))

    @property
    def is_running(self) -> bool:
        """Whether the caller is a task. Outside `run`, time stands still."""
        return getcurrent() is not self._main

    def spawn(self, work: Callable[[], object], delay: float = 0, background: bool = False) -> None:
        """Starts a task after the delay. `run` does not wait for a background task to start."""
        self._wake(greenlet(work, self._main), delay, background)

    def sleep(self, seconds: float) -> None:
        if self._closed:
            raise GreenletExit
        self._wake(getcurrent(), seconds)
        self._main.switch()

    def each(self, work: Callable[[T], U], items: Sequence[T]) -> list[U]:
        """Works on the items side by side, as a pool of threads would."""
        caller = getcurrent()
        if len(items) < 2 or not self.is_running:
            return [work(item) for item in items]
        results: dict[int, U] = {}
        errors: list[BaseException] = []

        def work_on(index: int) -> None:
            try:
                results[index] = work(items[index])
            except BaseException as error:
                errors.append(error)
            if len(results) + len(errors) == len(items):
                self._wake(caller, 0)

        for index in range(len(items)):
            self.spawn(partial(copy_context().run, work_on, index))
        self._main.switch()
        if errors:
            raise errors[0]
        return [results[index] for index in range(len(items))]

    def run(self) -> None:
        """Runs until only background tasks are left."""
        for _ in range(_MOST_STEPS):
            if not self._in_foreground:
                return
            self.now, _, background, task = heapq.heappop(self._due)
            self._in_foreground -= not background
            task.switch()
        raise TimeoutError("the service never comes to rest")

    def close(self) -> None:
        """Unwinds the tasks of a run that was cut short, so that none disturbs a later run."""
        self._closed = True
        while self._due:
            self._due.pop()[-1].throw()

    def _wake(self, task: greenlet, delay: float, background: bool = False) -> None:
        self._in_foreground += not background
        heapq.heappush(self._due, (self.now + delay, next(self._order), background, task))
