"""Holding some work to a share of the server's time."""

from dataclasses import dataclass
from math import inf


@dataclass
class Budget:
    """A share of the time, of which `burst` seconds can be saved up. Any clock will do."""

    share: float
    burst: float
    rests_until: float = -inf

    def charge(self, now: float, seconds: float) -> None:
        rested = now - self.burst / self.share
        self.rests_until = max(self.rests_until, rested) + seconds / self.share
