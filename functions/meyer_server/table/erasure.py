"""Removes an erased player's name and profile from a game's versions."""

from collections.abc import Set
from dataclasses import replace
from typing import Any, Final

from meyer_sdk.events import PlayerJoined
from meyer_sdk.wire.base import BaseEvent

from .commit import Commit
from .private_events import TokenIssued

KEYED_DIGEST_PREFIX: Final = "+"
"""Prefixes a request digest that includes an idempotency key, and so cannot be guessed."""


def anonymous_fields(seat: int) -> dict[str, Any]:
    """An erased player's identifying fields. The skill is kept, as others' ratings depend on it."""
    return {"name": f"Player {seat}", "profile_id": None, "nickname": False}


def scrubbed(commit: Commit, seats: Set[int]) -> Commit:
    """Returns an old version with these seats anonymised, both for showing and for storing."""
    table = commit.table
    if not (seats := seats & table.players.keys()):
        return commit
    nameless = {seat: replace(table.players[seat], **anonymous_fields(seat)) for seat in seats}
    # Release 1.0's digest of a join request has no key, so the name could be guessed from it.
    sat_down = any(player.joined == table.version for player in nameless.values())
    guessable = sat_down and not (commit.request or "").startswith(KEYED_DIGEST_PREFIX)
    return replace(
        commit,
        table=replace(table, players={**table.players, **nameless}),
        events=[_scrubbed(event, seats) for event in commit.events],
        request=None if guessable else commit.request,
    )


def _scrubbed(event: BaseEvent, seats: Set[int]) -> BaseEvent:
    if isinstance(event, PlayerJoined | TokenIssued) and event.seat in seats:
        blank, fields = anonymous_fields(event.seat), type(event).model_fields
        return event.model_copy(update={name: blank[name] for name in blank if name in fields})
    return event
