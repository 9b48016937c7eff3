"""A stream, a delayed queue and sockets, in one process."""

import heapq
from collections import deque
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta

from ..store.log import Item, Log


class StreamedLog:
    """A log that also lines up each new item, as a table's stream does."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self.stream: deque[Item] = deque()

    def newest(self, game_id: str) -> Item | None:
        return self._log.newest(game_id)

    def after(self, game_id: str, version: int, limit: int) -> Iterator[Item]:
        return self._log.after(game_id, version, limit)

    def append(self, item: Item) -> bool:
        if written := self._log.append(item):
            self.stream.append(item)
        return written


class DelayedQueue:
    def __init__(self, clock: Callable[[], datetime]) -> None:
        self._clock = clock
        self._waiting: list[tuple[datetime, str]] = []

    def put(self, message: str, delay_seconds: float = 0) -> None:
        heapq.heappush(self._waiting, (self._clock() + timedelta(seconds=delay_seconds), message))

    @property
    def next_due(self) -> datetime | None:
        return self._waiting[0][0] if self._waiting else None

    def take_due(self) -> list[str]:
        messages = []
        while self._waiting and self._waiting[0][0] <= self._clock():
            messages.append(heapq.heappop(self._waiting)[1])
        return messages


class OpenSockets(dict[str, Callable[[str], None]]):
    """How to send on each open socket, by its id."""

    def send(self, socket_id: str, message: str) -> bool:
        if send := self.get(socket_id):
            send(message)
        return send is not None
