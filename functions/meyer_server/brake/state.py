"""Whether a stack is stopped. Its record is the truth, and the gates follow it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Final, Literal, TypeAlias

from ..channels import Sockets
from ..component import component
from ..store.failures import Unavailable
from ..store.kinds import Kind
from ..store.records import Records
from ..table.uptime import Uptime

Reason: TypeAlias = Literal["limit", "copy", "restore"]

_TRUSTED_FOR: Final = timedelta(minutes=1)


@dataclass(frozen=True)
class Stop:
    at: datetime
    reason: Reason


@dataclass(frozen=True)
class BrakeState:
    stop: Stop | None = None
    resumed_at: datetime | None = None


# Whether the stack is stopped, and when it was last resumed.
BRAKE: Final = Kind("brake", BrakeState)
_KEY: Final = BRAKE.key("stack")


class Brake:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._running_until: datetime | None = None

    def read(self) -> BrakeState:
        return self._records.get(_KEY) or BrakeState()

    def put(self, state: BrakeState) -> None:
        self._records.put(_KEY, state)

    def stop(self, reason: Reason) -> Stop:
        """Returns the stop that is in force, which may be an earlier one."""
        new = Stop(self._records.clock(), reason)

        def change(state: BrakeState | None) -> BrakeState:
            return state if state and state.stop else replace(state or BrakeState(), stop=new)

        return self._records.update(_KEY, change).stop or new

    def release(self) -> None:
        self.put(BrakeState(resumed_at=self._records.clock()))

    def is_on(self) -> bool:
        """Reads the record once a minute while the stack runs, so a stop is seen that late."""
        now = self._records.clock()
        if not self._running_until or self._running_until <= now:
            with suppress(Unavailable):  # The gates stop the stack anyway.
                if self.read().stop:
                    return True
                self._running_until = now + _TRUSTED_FOR
        return False

    def uptime(self) -> Uptime:
        state = self.read()
        end = self._records.clock() if state.stop else state.resumed_at
        return (
            Uptime(end, late_means_down=True, stopped=True) if end else Uptime(late_means_down=True)
        )


@component
class QuietSockets:
    """Sends nothing during a stop. AWS does not say that a gateway's throttle covers pushes."""

    sockets: Sockets
    is_stopped: Callable[[], bool]

    def send(self, socket_id: str, message: str) -> bool:
        return self.is_stopped() or self.sockets.send(socket_id, message)

    def close(self, socket_id: str) -> None:
        self.sockets.close(socket_id)
