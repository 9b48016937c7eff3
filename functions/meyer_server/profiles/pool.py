"""The row of tables for those who ask alike, and the tickets that send each to one of them.

With tables of two, tickets 1 and 2 are for the first table, 3 and 4 for the second, and so on. A
table that gets too many visitors does no harm, since those who find it closed take a new ticket.
One that gets too few would leave someone waiting, so each newcomer first looks at the last table
whose tickets are all out.
"""

import json
import unicodedata
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Final

from ..games.chance import Source
from ..referee.applicant import Member
from ..referee.identity import digest, game_id_for
from ..referee.ledger import Deleted, Ledger
from ..referee.opening import try_found
from ..store.rows import Change, Place, Rows
from ..table.commit import Commit
from ..table.draft import Draft
from ..table.private_events import Founded
from ..table.quick import has_room, quick_charter, start_if_full
from ..table.refusal import Refusal
from ..table.state import Table

_LONG_AGO: Final = timedelta(hours=1)


@dataclass(frozen=True)
class Pool:
    app_id: str
    ruleset: str
    players: int
    bots: bool
    name: str | None

    @cached_property
    def id(self) -> str:
        """People type a name, and keyboards differ in their spaces and in how they write an å."""
        name = self.name and " ".join(unicodedata.normalize("NFC", self.name).split())
        return digest(json.dumps([self.app_id, self.ruleset, self.players, self.bots, name]))


class PoolTables:
    """The pool's tables as one request sees them. Each is read once, until a race is lost."""

    def __init__(self, pool: Pool, ledger: Ledger, rows: Rows) -> None:
        self._pool, self._ledger, self._rows = pool, ledger, rows
        self._tickets = Place(f"pool#{pool.id}", "tickets", transient=False)
        self._seen: dict[str, Table | None] = {}
        self._deleted: set[str] = set()
        self._has_looked_back = False
        self._old_tables: set[str] = set()

    def choose(self, member: Member) -> str:
        if not self._has_looked_back:
            self._has_looked_back, count = True, self._rows.count(self._tickets)
            if count and (booked := count.number // self._pool.players):
                last = game_id_for(count.run, booked - 1)
                if self.get(last) and self.is_open_to(member, last):
                    return last
        count = self._rows.add_one(self._tickets, None, self._ledger.new_secret())
        game_id = game_id_for(count.run, (count.number - 1) // self._pool.players)
        if self._is_old(game_id):
            self._old_tables.add(game_id)
        if len(self._old_tables) > 1:  # So the count has been restored to an earlier day's.
            self._rows.write([Change(self._tickets, "deleted")])
            self._old_tables.clear()
        return game_id

    def get(self, game_id: str) -> Table | None:
        if game_id not in self._seen:
            self._seen[game_id] = None
            try:
                self._seen[game_id] = self._ledger.newest(game_id)
            except Deleted:
                self._deleted.add(game_id)
            except Refusal:
                pass
        return self._seen[game_id]

    def is_deleted(self, game_id: str) -> bool:
        return self.get(game_id) is None and game_id in self._deleted

    def look_again(self) -> None:
        """A table that has closed stays closed, and needs no second look."""
        self._seen = {id_: t for id_, t in self._seen.items() if t and t.status != "lobby"}

    def is_open_to(self, member: Member, game_id: str) -> bool:
        if not (table := self.get(game_id)):
            return game_id not in self._deleted
        is_ours = table.charter.quick and table.charter.app_id == self._pool.app_id  # Ids collide.
        was_removed = any(seat.removed for seat in member.seats_at(table))
        return bool(is_ours) and has_room(table) and not was_removed

    def try_to_seat(self, member: Member, game_id: str) -> Commit | None:
        """Opens the table, if nobody has. None: another writer won."""

        def command(draft: Draft) -> None:
            member.sit(draft)
            start_if_full(draft)

        if table := self._seen.pop(game_id):
            return self._ledger.try_change(table, command, None)
        pool, now = self._pool, self._ledger.clock()
        charter = quick_charter(
            pool.app_id, pool.ruleset, pool.players, pool.bots, pool.name is None, now
        )
        birth = Founded(id=game_id, charter=charter, source=Source(self._ledger.new_secret()))
        return try_found(self._ledger, birth, command, None)

    def _is_old(self, game_id: str) -> bool:
        table = self.get(game_id)
        if table and (terms := table.charter.quick):
            return terms.starts_at + _LONG_AGO < self._ledger.clock()
        return game_id in self._deleted
