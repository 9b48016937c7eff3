"""Queueing what each version may give a player to be told."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Final

from meyer_sdk.events import AwayChanged, GameFinished, PlayerLeft, TurnStarted
from meyer_sdk.wire.notifications import NotificationType

from ..accounts.devices import DEVICES
from ..channels import Queue
from ..component import component
from ..notifications.pending import Pending
from ..store.records import Records
from ..table.commit import Commit
from ..table.state import Table

_PATIENCE_SECONDS: Final = 10


@component
class NotificationQueue:
    records: Records
    queue: Queue
    even_without_devices: bool = False

    def follow(self, commit: Commit) -> None:
        table, at = commit.table, commit.events[-1].at
        for kind, seat in _to_tell(commit):
            to = table.players[seat].profile_id
            if to and self._can_be_told(to):
                name = f"{table.id} {table.version} {kind} {seat}"
                pending = Pending(
                    name, kind, table.config.app_id or "", to, at, table.id, table.version
                )
                due = at + _patience(table) if kind == "your_turn" else at
                seconds = (due - self.records.clock()).total_seconds()
                pending.put(self.queue, min(max(seconds, 0), _PATIENCE_SECONDS))

    def _can_be_told(self, profile_id: str) -> bool:
        """One read, which is all that a profile without a device costs."""
        if self.even_without_devices:
            return True
        devices, now = self.records.get(DEVICES.key(profile_id)), self.records.clock()
        return devices is not None and not all(one.has_expired(now) for one in devices.all)


def _to_tell(commit: Commit) -> Iterator[tuple[NotificationType, int]]:
    table = commit.table
    for event in commit.events:
        match event:
            case AwayChanged(seat=seat, away=True) if seat != commit.caused_by:
                yield "away", seat
            case PlayerLeft(seat=seat) if table.left_because(seat) == "timeouts":
                yield "away", seat
            case GameFinished():
                stayed = (s for s in table.order if table.left_because(s) in (None, "timeouts"))
                yield from (("game_finished", seat) for seat in stayed)
    is_new = any(isinstance(event, TurnStarted) for event in commit.events)
    if is_new and table.turn and not table.players[table.turn.seat].played_by:
        yield "your_turn", table.turn.seat


def _patience(table: Table) -> timedelta:
    """How long a turn stands before its player is told. One who is playing has moved by then."""
    seconds = table.settings.turn_seconds
    return timedelta(seconds=min(_PATIENCE_SECONDS, seconds / 3) if seconds else _PATIENCE_SECONDS)
