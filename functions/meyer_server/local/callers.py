"""What one address may take of the server: its time, and requests, sockets and connections."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Final
from weakref import WeakValueDictionary

from ..api.gate import network_of
from .budget import Budget

_REMEMBERED_ADDRESSES: Final = 10_000


@dataclass
class Slots:
    """Counts what is open at once."""

    most: float
    taken: int = 0

    @property
    def are_full(self) -> bool:
        return self.taken >= self.most

    @contextmanager
    def holding(self) -> Iterator[None]:
        self.taken += 1
        try:
            yield
        finally:
            self.taken -= 1


class Caller:
    """All who share an address. The limits leave room for 100 phones on one Wi-Fi."""

    def __init__(self) -> None:
        self.connections = Slots(1000)  # A browser opens six.
        self.sockets = Slots(500)  # A phone holds two, and a lost one lingers.
        self.requests = Slots(2000)  # A proxy passes on many of a page's files at once.
        self.refusals = Slots(1000)
        # The second leaves a gap after each long request, so nobody waits for a run of them.
        self._budgets = [Budget(share=1 / 5, burst=5), Budget(share=1 / 2, burst=0.001)]
        self._line = asyncio.Lock()

    @property
    def must_wait(self) -> bool:
        return self._line.locked() or self._rest() > 0

    async def turn(self) -> None:
        """Waits in line until the address has time to spend. Pay before the next `await`."""
        async with self._line:
            if (seconds := self._rest()) > 0:
                await asyncio.sleep(seconds)

    @contextmanager
    def paying(self, extra_seconds: float = 0) -> Iterator[None]:
        """Charges the time for which a block holds the event loop, waits for the disk included."""
        began = _now()
        try:
            yield
        finally:
            seconds = _now() - began + extra_seconds
            for budget in self._budgets:
                budget.charge(began, seconds)

    def _rest(self) -> float:
        return max(budget.rests_until for budget in self._budgets) - _now()


class _Unlimited(Caller):
    def __init__(self) -> None:
        super().__init__()
        self.connections = self.sockets = self.requests = Slots(inf)
        self._budgets = []

    def _rest(self) -> float:
        return 0


UNLIMITED: Final = _Unlimited()
"""A developer, or a proxy, whose connections carry many callers' requests."""


class Callers:
    """Remembers the latest addresses, and any other for as long as it has something open."""

    def __init__(self) -> None:
        self._by_network = WeakValueDictionary[str, Caller]()
        self.at = lru_cache(_REMEMBERED_ADDRESSES)(self._find)

    def _find(self, address: str) -> Caller:
        return self._by_network.setdefault(network_of(address), Caller())


def _now() -> float:
    return asyncio.get_running_loop().time()
