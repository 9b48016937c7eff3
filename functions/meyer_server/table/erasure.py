"""What is left of a seat, and of every version that it was in, once it is erased."""

from collections.abc import Set
from dataclasses import replace
from typing import Any, Final

from meyer_sdk.events import PlayerJoined
from meyer_sdk.wire.base import BaseEvent

from .commit import Commit
from .private_events import TokenIssued

KEYED: Final = "+"
"""Begins the digest of a request that cannot be made again without its secret key."""


def anonymous(seat: int) -> dict[str, Any]:
    """What names a player, as it is after the erasure. The rating stays: others' follow from it."""
    return {"name": f"Player {seat}", "profile_id": None, "nickname": False}


def scrubbed(commit: Commit, seats: Set[int]) -> Commit:
    """An old version as it may be shown, and as it will be stored, once these seats are erased."""
    table = commit.table
    if not (seats := seats & table.players.keys()):
        return commit
    nameless = {seat: replace(table.players[seat], **anonymous(seat)) for seat in seats}
    # Release 1.0's digest of a request to sit down lets the name be guessed.
    sat_down = any(player.joined == table.version for player in nameless.values())
    return replace(
        commit,
        table=replace(table, players={**table.players, **nameless}),
        events=[_scrubbed(event, seats) for event in commit.events],
        request=None
        if sat_down and not (commit.request or "").startswith(KEYED)
        else commit.request,
    )


def _scrubbed(event: BaseEvent, seats: Set[int]) -> BaseEvent:
    if isinstance(event, PlayerJoined | TokenIssued) and event.seat in seats:
        blank, fields = anonymous(event.seat), type(event).model_fields
        return event.model_copy(update={name: blank[name] for name in blank if name in fields})
    return event
