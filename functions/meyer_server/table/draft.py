"""Collects the events of a game's next version, and applies each as it is recorded."""

from collections.abc import Callable
from datetime import datetime
from random import Random

from meyer_sdk.wire.base import BaseEvent

from .evolve import evolve
from .state import Table
from .uptime import Uptime


class Draft:
    def __init__(
        self, table: Table, now: datetime, rng: Random, uptime: Callable[[], Uptime] = Uptime
    ) -> None:
        self.table = table
        self.now = now
        self.rng = rng
        """Randomness for bots only. Dice and cards come from `table.source`."""
        self.uptime = uptime
        self.events: list[BaseEvent] = []
        self.effort = 0
        """How many positions bots have searched for this version."""
        self.caused_by: int | None = None
        self._stamp = {"version": table.version + 1, "at": now}

    def record(self, *events: BaseEvent) -> None:
        for event in events:
            stamped = event.model_copy(update=self._stamp)
            self.events.append(stamped)
            self.table = evolve(self.table, stamped)
