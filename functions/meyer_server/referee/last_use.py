"""When a game was last used, which is what retention counts from. Housekeeping is not use."""

from datetime import datetime, timedelta
from itertools import pairwise
from typing import Final

from meyer_sdk.events import PlayerErased, PlayerJoined, TokenReplaced

from ..table.commit import Commit
from ..table.timers import is_overdue
from .ledger import Ledger

_MAX_VERSIONS_READ: Final = 50
_LATE: Final = timedelta(hours=1)


def last_use(ledger: Ledger, newest: Commit) -> datetime:
    """Finds the last request by a player, or the last timer in an unbroken run after it."""
    table, commits = newest.table, [newest]
    while not _is_by_a_player(commits[0]) and len(commits) < min(_MAX_VERSIONS_READ, table.version):
        commits.insert(0, ledger.at(table, commits[0].table.version - 1))

    used_at = commits[0].events[-1].at
    longest_pause = 2 * timedelta(seconds=table.settings.turn_seconds or 0) + _LATE
    for before, commit in pairwise(commits):
        at = commit.events[-1].at
        # A timer that fires after a long pause was set off by housekeeping, or by a restart.
        is_late_timer = is_overdue(before.table, at) and at - used_at > longest_pause
        if not (_is_housekeeping(commit) or is_late_timer):
            used_at = at
    return used_at


def _is_by_a_player(commit: Commit) -> bool:
    return commit.caused_by is not None and not _is_housekeeping(commit)


def _is_housekeeping(commit: Commit) -> bool:
    kinds = {type(event) for event in commit.events}
    return TokenReplaced in kinds or (PlayerErased in kinds and PlayerJoined not in kinds)
