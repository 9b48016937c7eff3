"""Work that takes long, done on threads, so that the event loop never waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from ..store.failures import Unavailable
from .runtime import LocalRuntime, Work


class ThreadedWork:
    """One queue's work. It has threads of its own, so no other queue holds it up."""

    def __init__(self, runtime: LocalRuntime, work: Work, on_done: Callable[[], None]) -> None:
        self._runtime, self._work, self._on_done = runtime, work, on_done
        self._threads = ThreadPoolExecutor(work.batch)
        self._running: set[asyncio.Task[None]] = set()

    def start_due(self) -> datetime | None:
        """Returns when the next is due, if there is one and a thread for it."""
        work, queue = self._work, self._work.queue
        if not queue:
            return None
        for message in queue.take_due(len(queue) - work.most_waiting):
            dropped = Unavailable("too many are waiting, so one is dropped")
            self._runtime.functions.telemetry.failure(work.name, dropped)
            self._runtime.acknowledge(work, message, done=True)
        for message in queue.take_due(work.batch - len(self._running)):
            task = asyncio.create_task(self._do(message))
            self._running.add(task)
            task.add_done_callback(self._finish)
        return queue.next_due if len(self._running) < work.batch else None

    async def stop(self) -> None:
        """Waits for what is under way, so that it is not done again after a restart."""
        await asyncio.gather(*self._running)
        self._threads.shutdown()

    async def _do(self, message: str) -> None:
        loop = asyncio.get_running_loop()
        done = await loop.run_in_executor(self._threads, self._runtime.attempt, self._work, message)
        self._runtime.acknowledge(self._work, message, done)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled():
            self._on_done()
