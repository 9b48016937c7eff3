"""Lists and stats follow the log through a queue of their own, since the stream may give up."""

import json
from collections.abc import Mapping
from typing import Any

from meyer_sdk.events import GameFinished, PlayerJoined, PlayerLeft

from ..channels import Queue
from ..component import component
from ..profiles.summaries import Summaries
from ..table.commit import Commit


@component
class SummaryQueue:
    summaries: Summaries
    queue: Queue

    def follow(self, commit: Commit) -> None:
        matters = (isinstance(e, PlayerJoined | PlayerLeft | GameFinished) for e in commit.events)
        if any(matters) and commit.table.profiles:
            self.queue.put(json.dumps({"game_id": commit.table.id}))

    def receive(self, record: Mapping[str, Any]) -> None:
        self.summaries.settle_game(json.loads(record["body"])["game_id"])
