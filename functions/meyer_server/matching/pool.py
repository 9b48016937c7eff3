"""A pool is everyone who asks for the same quick game. A counter shares them out among tables.

Each arrival takes a numbered ticket, and a table's id is derived from the number: with tables of
two, tickets 1 and 2 lead to the first table, 3 and 4 to the second. Whoever finds their table
closed takes another ticket. A ticket that is never used would leave a table short, so each arrival
first tries the last table whose tickets are all out.
"""

import json
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Final

from ..games.chance import Source
from ..referee.applicant import ProfileApplicant
from ..referee.identity import digest, game_id_for
from ..referee.ledger import Command, Deleted, Ledger
from ..store.failures import Conflict, retry_on_conflict
from ..store.rows import RowKey, Rows, Write
from ..table.commit import Commit
from ..table.draft import Draft
from ..table.leaving import vacate
from ..table.private_events import TableCreated
from ..table.quick import free_seat, has_room, quick_config, start_if_full
from ..table.state import Table

_LONG_AGO: Final = timedelta(hours=1)


@dataclass(frozen=True)
class Pool:
    app_id: str
    ruleset: str
    players: int
    bots: bool
    name: str | None
    """As `read_pool_name` gives it."""

    @cached_property
    def id(self) -> str:
        return digest(json.dumps([self.app_id, self.ruleset, self.players, self.bots, self.name]))


class PoolTables:
    """The pool's tables as one applicant sees them. Each is cached until a race is lost."""

    def __init__(self, pool: Pool, applicant: ProfileApplicant, ledger: Ledger, rows: Rows) -> None:
        self.pool, self.applicant, self._ledger, self._rows = pool, applicant, ledger, rows
        self._tickets = RowKey(f"pool#{pool.id}", "tickets")
        self._cache: dict[str, Table | None] = {}
        self._deleted: set[str] = set()
        self._old_tables: set[str] = set()
        self._chosen: str | None = None

    def choose(self) -> str:
        """Returns the id of a table that is open to the applicant. It may not exist yet."""
        self._chosen = self._chosen or self._last_with_all_tickets_out()
        if not (self._chosen and self.is_open(self._chosen)):
            self._chosen = retry_on_conflict(self._take_ticket)
        return self._chosen

    def get(self, game_id: str) -> Table | None:
        if game_id not in self._cache and game_id not in self._deleted:
            try:
                self._cache[game_id] = self._ledger.find_unless_deleted(game_id)
            except Deleted:
                self._deleted.add(game_id)
        return self._cache.get(game_id)

    def is_deleted(self, game_id: str) -> bool:
        return not self.get(game_id) and game_id in self._deleted

    def forget_lobbies(self) -> None:
        """Drops from the cache what may have changed. A table that has started stays closed."""
        self._cache = {id_: t for id_, t in self._cache.items() if t and t.status != "lobby"}

    def is_open(self, game_id: str) -> bool:
        if not (table := self.get(game_id)):
            return game_id not in self._deleted
        is_ours = table.config.quick and table.config.app_id == self.pool.app_id  # Ids collide.
        was_removed = any(seat.removed for seat in self.applicant.seats_at(table))
        return bool(is_ours) and has_room(table) and not was_removed

    def sit(self, game_id: str) -> Commit:
        """Seats the applicant, and creates the table if need be. Raises `Conflict` on a race."""

        def command(draft: Draft) -> None:
            self.applicant.sit(draft, free_seat(draft))
            start_if_full(draft)

        return self._write(game_id, command)

    def sit_and_leave(self, game_id: str) -> None:
        """Cancels a seat that has not been taken yet. The table may be another pool's.

        One that does not exist is created as this pool's, which is harmless, since it ends at once.
        """

        def command(draft: Draft) -> None:
            seat = free_seat(draft)
            self.applicant.sit(draft, seat)
            vacate(draft, seat, removed=False)

        self._write(game_id, command)

    def _write(self, game_id: str, command: Command) -> Commit:
        pool, ledger = self.pool, self._ledger
        if table := self._cache.pop(game_id):  # Popped, so that a retry reads it again.
            return ledger.append(ledger.decide(table, command))
        config = quick_config(
            pool.app_id, pool.ruleset, pool.players, pool.bots, pool.name is None, ledger.clock()
        )
        created = TableCreated(id=game_id, config=config, source=Source(ledger.new_secret()))
        return ledger.append(ledger.decide_new(created, command))

    def _last_with_all_tickets_out(self) -> str | None:
        count = self._rows.count(self._tickets)
        if count is None or count.number < self.pool.players:
            return None
        game_id = game_id_for(count.epoch, count.number // self.pool.players - 1)
        return game_id if self.get(game_id) else None

    def _take_ticket(self) -> str:
        count = self._rows.add_one(self._tickets, None, self._ledger.new_secret())
        game_id = game_id_for(count.epoch, (count.number - 1) // self.pool.players)
        if self._is_old(game_id):
            self._old_tables.add(game_id)
        if len(self._old_tables) > 1:
            # One may be a quiet pool's last. Two mean a restored counter, so start with new ids.
            self._rows.write([Write(self._tickets, "deleted")])
            self._old_tables.clear()
        if not self.is_open(game_id):
            raise Conflict
        return game_id

    def _is_old(self, game_id: str) -> bool:
        table = self.get(game_id)
        if table and (quick := table.config.quick):
            return quick.starts_at + _LONG_AGO < self._ledger.clock()
        return game_id in self._deleted
