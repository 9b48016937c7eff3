"""Load, decide, append: the one way in which any game changes."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import field
from datetime import UTC, datetime
from typing import TypeAlias, cast

from ..codec.items import decode, encode, is_tombstone, tombstone
from ..component import component
from ..refusal import Refusal
from ..store.failures import tries
from ..store.log import Item, Log
from ..table.commit import Commit
from ..table.draft import Draft
from ..table.erasure import scrubbed
from ..table.state import Table
from ..table.timers import round_off
from ..texts.causes import Cause

Command: TypeAlias = Callable[[Draft], None]


class Deleted(Refusal):
    """To a caller, it is a game that was never there."""

    def __init__(self, tombstone_version: int) -> None:
        super().__init__(Cause.GAME_NOT_FOUND)
        self.last_version = tombstone_version - 1


def system_time() -> datetime:
    now = datetime.now(UTC)
    return now.replace(microsecond=now.microsecond // 1000 * 1000)


@component
class Ledger:
    log: Log
    clock: Callable[[], datetime] = system_time
    # SystemRandom has no state, so a cloned Lambda environment repeats nothing.
    rng: random.Random = field(default_factory=random.SystemRandom)
    decode: Callable[[Item], Commit] = decode

    def change(self, table: Table, command: Command, request: str | None = None) -> Commit:
        """Runs the command on this version, and on the newest whenever another writer wins."""
        for _ in tries():
            if commit := self.try_change(table, command, request):
                break
            table = self.newest(table.id)
        return cast(Commit, commit)

    def try_change(self, table: Table, command: Command, request: str | None) -> Commit | None:
        """None: another writer won. A command that records nothing writes nothing."""
        draft = Draft(table, self.clock(), self.rng)
        command(draft)
        if not draft.events:
            return Commit(table)
        round_off(draft)
        commit: Commit = Commit(draft.table, draft.events, request, draft.caused_by)
        return commit if self.log.append(encode(commit)) else None

    def new_secret(self) -> str:
        return self.rng.randbytes(32).hex()

    def newest(self, game_id: str) -> Table:
        return self.newest_commit(game_id).table

    def newest_commit(self, game_id: str) -> Commit:
        item = self.log.newest(game_id)
        if item is None:
            raise Refusal(Cause.GAME_NOT_FOUND)
        if is_tombstone(item):
            raise Deleted(item.version)
        return self.decode(item)

    def find(self, game_id: str) -> Table | None:
        with suppress(Refusal):
            return self.newest(game_id)
        return None

    def after(self, table: Table, version: int, limit: int) -> Iterator[Commit]:
        """The one door to the past: versions up to the table's own, less what it has erased."""
        wanted = range(version + 1, min(version + limit, table.version) + 1)
        items, erased = self.log.after(table.id, version, len(wanted)), table.erased_seats
        for number in wanted:
            item = next(items, None)
            if item is None or item.version != number:
                raise Refusal(Cause.GAME_NOT_FOUND)  # It was deleted while it was being read.
            yield scrubbed(decode(item), erased)  # Not `self.decode`: the past would fill a cache.

    def at(self, table: Table, version: int) -> Commit:
        """One of the versions that the table has reached."""
        return next(self.after(table, version - 1, 1))

    def as_now(self, commit: Commit) -> Commit | None:
        """A version from the stream, which may be late, less what has been erased since."""
        game_id = commit.table.id
        if not any(self.log.after(game_id, commit.table.version, 1)):
            return commit
        table = self.find(game_id)
        return scrubbed(commit, table.erased_seats) if table else None

    def try_delete(self, table: Table) -> bool:
        """Ends the log with a tombstone. False: another writer won."""
        return self.log.append(tombstone(table.id, table.version + 1))

    def delete(self, game_id: str) -> None:
        for _ in tries():
            if not (table := self.find(game_id)) or self.try_delete(table):
                return
