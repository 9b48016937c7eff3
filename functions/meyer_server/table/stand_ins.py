"""Works out which moves a bot made for a person. It is derived from the log, not stored."""

from collections.abc import Iterator, Mapping

from meyer_sdk import StandIn
from meyer_sdk.events import TurnStarted, TurnTimedOut
from meyer_sdk.wire.base import BaseEvent

from .commit import Commit


def with_stand_ins(commit: Commit) -> Iterator[tuple[BaseEvent, Mapping[int, StandIn]]]:
    """Each event, with the seats that a bot was then playing for a person, and why."""
    # Within a version, players leave or return before any move, so the snapshot fits every event.
    absent: dict[int, StandIn] = {
        seat: "left" if player.left else "away"
        for seat, player in commit.table.players.items()
        if player.played_by and not player.bot
    }
    stand_ins = absent
    for event in commit.events:
        if isinstance(event, TurnTimedOut):
            stand_ins = absent | {event.seat: "timeout"}
        elif isinstance(event, TurnStarted):
            stand_ins = absent
        yield event, stand_ins
