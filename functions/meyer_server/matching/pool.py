"""A pool is everyone who asks for the same quick game. A counter shares them out among tables.

Each arrival takes a numbered ticket, and a table's id is derived from the number: with tables of
two, tickets 1 and 2 lead to the first table, 3 and 4 to the second. Whoever finds their table
closed takes another ticket. A ticket that is never used would leave a table short, so each arrival
first tries the last table whose tickets are all out. In a crowd, a table's tickets go out at once,
and their holders sit down in that order, since each race that is lost costs three calls.

An arrival passes a table where a block or a ban is in the way. That leaves the table short too, so
the pool keeps the newest such tables for later arrivals to try first.

An arrival reads the counter and adds to it with no condition, so it loses no race there. But one
DynamoDB item takes 1,000 writes a second, which bounds a pool. Each arrival also reads its app's
record, which bounds all of an app's pools at 3,000 a second.
"""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Final

from ..blocks import may_meet
from ..games.chance import Source
from ..referee.applicant import ProfileApplicant
from ..referee.identity import digest, game_id_for
from ..referee.ledger import Command, Deleted, Ledger
from ..store.failures import Conflict, retry_on_conflict
from ..store.kinds import Kind
from ..store.records import Records, Transaction
from ..store.rows import RowKey, Write
from ..table.commit import Commit
from ..table.draft import Draft
from ..table.leaving import erase, vacate
from ..table.private_events import TableCreated
from ..table.quick import WAIT_WITHOUT_BOTS, free_seat, has_room, quick_config, start_if_full
from ..table.state import Table

_LONG_AGO: Final = timedelta(hours=1)
_MAX_PASSED: Final = 4
_MOST_SECONDS_TO_SIT: Final = 0.1
# A pool's newest waiting tables that a block has kept an arrival from, for two minutes.
_PASSED: Final = Kind("passed", tuple[str, ...], transient=True)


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

    def __init__(
        self, pool: Pool, applicant: ProfileApplicant, ledger: Ledger, records: Records
    ) -> None:
        self.pool, self.applicant, self._ledger, self._records = pool, applicant, ledger, records
        self.passed_key = _PASSED.key(pool.id)
        self._rows = records.rows
        self._tickets = RowKey(f"pool#{pool.id}", "tickets")
        self._cache: dict[str, Table | None] = {}
        self._deleted: set[str] = set()
        self._old_tables: set[str] = set()
        self._chosen: str | None = None
        self._first_look: tuple[float, int] | None = None
        self._passed: list[str] = []
        self._may_meet_at: dict[tuple[str, int], bool] = {}

    def choose(self, passed: tuple[str, ...]) -> str:
        """Returns the id of a table that suits the applicant. It may not exist yet."""
        suiting = filter(self._suits, self._candidates(passed))
        self._chosen = next(suiting, None) or retry_on_conflict(self._take_ticket)
        if self._still_waiting(passed) != passed:
            self._records.transact(self._update_passed)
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
        if not self._suits(game_id):
            self._write(game_id, self._turn_away)
            raise Conflict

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

    def _turn_away(self, draft: Draft) -> None:
        """Closes the table to the applicant for good, with a seat that shows nothing of them.

        A block can be lifted, and another try of this request must not then sit down here too.
        """
        erase(draft, self.applicant.sit(draft, free_seat(draft)), removed=True)
        draft.caused_by = None

    def _suits(self, game_id: str) -> bool:
        """Whether the table is open, with no block or ban in the way.

        The records are read after the table, and a seat is written only on that version, so of any
        two at a table the later has been checked against the earlier.
        """
        if not self.is_open(game_id):
            return False
        if not (table := self.get(game_id)):
            return True
        if (version := (game_id, table.version)) not in self._may_meet_at:
            seated = {id_ for id_, player in table.profiles.items() if player.is_person}
            together = sorted({*seated, self.applicant.profile_id})
            self._may_meet_at[version] = may_meet(self._records, together)
        if not self._may_meet_at[version]:
            self._passed.append(game_id)
        return self._may_meet_at[version]

    def _candidates(self, passed: tuple[str, ...]) -> Iterator[str]:
        if self._chosen:
            yield self._chosen
        yield from passed
        if not self._chosen and (last := self._last_with_all_tickets_out()):
            yield last

    def _still_waiting(self, passed: tuple[str, ...]) -> tuple[str, ...]:
        """Adds the tables that this arrival has passed, and drops those that it saw closed."""
        closed = self._deleted | {id_ for id_, t in self._cache.items() if t and not has_room(t)}
        waiting = [id_ for id_ in dict.fromkeys([*passed, *self._passed]) if id_ not in closed]
        return tuple(waiting[-_MAX_PASSED:])

    def _update_passed(self, tx: Transaction) -> None:
        waiting = self._still_waiting(tx.get(self.passed_key) or ())
        tx.put(self.passed_key, waiting, self._ledger.clock() + WAIT_WITHOUT_BOTS)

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
        began, count = time.monotonic(), self._rows.count(self._tickets)
        self._first_look = began, count.number if count else 0
        if count is None or count.number < self.pool.players:
            return None
        game_id = game_id_for(count.epoch, count.number // self.pool.players - 1)
        if not (table := self.get(game_id)):
            return None
        # In a crowd the missing ticket holders are on their way, and racing them costs all a try.
        is_short = has_room(table) and len(table.players) < self.pool.players
        return None if is_short and self._rows.count(self._tickets) != count else game_id

    def _take_ticket(self) -> str:
        count = self._rows.add_one(self._tickets, None, self._ledger.new_secret())
        self._let_earlier_tickets_sit(count.number)
        game_id = game_id_for(count.epoch, (count.number - 1) // self.pool.players)
        if self._is_old(game_id):
            self._old_tables.add(game_id)
        if len(self._old_tables) > 1:
            # One may be a quiet pool's last. Two mean a restored counter, so start with new ids.
            self._rows.write([Write(self._tickets, "deleted")])
            self._old_tables.clear()
        if not self._suits(game_id):
            raise Conflict
        return game_id

    def _let_earlier_tickets_sit(self, ticket: int) -> None:
        """Waits once, and only if someone else has taken a ticket since the first look."""
        if self._first_look:
            (began, out), self._first_look = self._first_look, None
            if ticket > out + 1:
                # Sitting down takes about as many calls to the store as getting the ticket did.
                seconds_each = min(time.monotonic() - began, _MOST_SECONDS_TO_SIT)
                time.sleep((ticket - 1) % self.pool.players * seconds_each)

    def _is_old(self, game_id: str) -> bool:
        table = self.get(game_id)
        if table and (quick := table.config.quick):
            return quick.starts_at + _LONG_AGO < self._ledger.clock()
        return game_id in self._deleted
