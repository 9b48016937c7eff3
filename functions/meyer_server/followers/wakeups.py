"""Timers, through a delayed queue. A wake-up names its timer, so a stale one does nothing."""

import json
from collections.abc import Mapping
from typing import Any

from ..channels import Queue
from ..component import component
from ..referee.referee import Referee
from ..refusal import Refusal
from ..store.failures import tries
from ..table.commit import Commit
from ..table.state import Table
from ..table.timers import fire_if_overdue, is_overdue, new_timer, next_timer


@component
class WakeUps:
    referee: Referee
    queue: Queue

    def follow(self, commit: Commit) -> None:
        if new_timer(commit):
            self.schedule(commit.table)

    def schedule(self, table: Table) -> None:
        if timer := next_timer(table):
            seconds = (timer.at - self.referee.ledger.clock()).total_seconds()
            wake_up = {"game_id": table.id, "version": table.version, "due": timer.at.isoformat()}
            self.queue.put(json.dumps(wake_up), max(seconds, 0))

    def receive(self, record: Mapping[str, Any]) -> None:
        wake_up = json.loads(record["body"])
        try:
            table = self.referee.ledger.newest(wake_up["game_id"])
        except Refusal:
            return  # The log has been restored to a time before the game.
        for _ in tries():
            if not _is_for(wake_up, table):
                return
            if not is_overdue(table, self.referee.ledger.clock()):
                self.schedule(table)  # A long wait comes a little early.
                return
            if self.referee.ledger.try_change(table, fire_if_overdue, None):
                return
            table = self.referee.ledger.newest(table.id)  # The winner may have left the timer be.


def _is_for(wake_up: Mapping[str, Any], table: Table) -> bool:
    timer = next_timer(table)
    # Release 1.0's wake-ups have only a version.
    same_moment = timer is not None and timer.at.isoformat() == wake_up.get("due")
    return same_moment or table.version == wake_up["version"]
