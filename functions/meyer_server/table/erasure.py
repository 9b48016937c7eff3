"""Removes an erased player's name and profile from a game's versions."""

from collections.abc import Set
from dataclasses import replace
from typing import Any, Final

from meyer_sdk.events import PlayerJoined
from meyer_sdk.wire.base import BaseEvent

from ..texts.table import anonymous
from .commit import Commit
from .private_events import TokenIssued
from .state import Occupant, Table

KEYED_DIGEST_PREFIX: Final = "+"
"""Prefixes a request digest that includes an idempotency key, and so cannot be guessed."""


def anonymous_fields(seat: int) -> dict[str, Any]:
    """An erased player's identifying fields. The skill is kept, as others' ratings depend on it."""
    return {"name": anonymous(seat, "en"), "profile_id": None, "nickname": False}


def scrubbed(commit: Commit, newest: Table) -> Commit:
    """Returns an old version without those who have been erased since, to show or to store."""
    table = commit.table
    if not (seats := {seat for seat, player in table.players.items() if is_erased(player, newest)}):
        return commit
    nameless = {
        seat: replace(table.players[seat], erased_later=True, **anonymous_fields(seat))
        for seat in seats
    }
    # Release 1.0's digest of a join request has no key, so the name could be guessed from it.
    sat_down = any(player.joined == table.version for player in nameless.values())
    guessable = sat_down and not (commit.request or "").startswith(KEYED_DIGEST_PREFIX)
    return replace(
        commit,
        table=replace(table, players={**table.players, **nameless}),
        events=[_scrubbed(event, seats) for event in commit.events],
        request=None if guessable else commit.request,
    )


def is_erased(player: Occupant, newest: Table) -> bool:
    """A quick game's seat is erased before its number is given to someone else."""
    now = newest.players.get(player.seat)
    return now is not None and (now.erased or now.joined > player.joined)


def _scrubbed(event: BaseEvent, seats: Set[int]) -> BaseEvent:
    if isinstance(event, PlayerJoined | TokenIssued) and event.seat in seats:
        blank, fields = anonymous_fields(event.seat), type(event).model_fields
        return event.model_copy(update={name: blank[name] for name in blank if name in fields})
    return event
