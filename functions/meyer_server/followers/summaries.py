"""Settling profiles' lists and stats, through a queue, since the stream may drop what fails."""

import json
from collections.abc import Mapping
from typing import Any

from meyer_sdk.events import GameFinished, PlayerJoined, PlayerLeft

from ..channels import Queue
from ..component import component
from ..game_lists.settling import Settler
from ..table.commit import Commit


@component
class SummaryQueue:
    settler: Settler
    queue: Queue

    def follow(self, commit: Commit) -> None:
        changes_seats = (
            isinstance(e, PlayerJoined | PlayerLeft | GameFinished) for e in commit.events
        )
        if any(changes_seats) and commit.table.profiles:
            self.queue.put(json.dumps({"game_id": commit.table.id}))

    def receive(self, record: Mapping[str, Any]) -> None:
        self.settler.settle_game(json.loads(record["body"])["game_id"])
