"""Finding a profile a seat among strangers, as it arrives. The log's own writes hand the seats out.

The profile's record says which table it has been sent to, and is changed only once that table is
known to be closed to it. So every try, from every device, ends up in the same seat.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import Final

from ..part import part
from ..referee.applicant import Claim
from ..referee.identity import digest
from ..referee.ledger import Ledger
from ..referee.receipt import Receipt
from ..store.failures import tries
from ..store.records import Record
from ..table.commit import Commit
from ..table.refusal import Refusal
from ..table.state import Occupant
from ..texts.causes import Cause
from .accounts import Accounts
from .games import MyGames, noted
from .pool import Pool, PoolTables
from .stored import Ask, Person
from .summaries import without_open

ASKS_REMEMBERED: Final = 10

_KEYS_AN_ASK: Final = 5
_LONGEST_REQUEST: Final = timedelta(seconds=30)


@part
class Matchmaker:
    accounts: Accounts
    my_games: MyGames
    ledger: Ledger

    def seat(
        self, token: str, pool: Pool, seed: str | None, claim: Claim, admit: Callable[[], None]
    ) -> Receipt:
        """`admit` may refuse a new seat. A request that finds its seat taken does not ask it."""
        search = _Search(self, token, pool, seed, claim, admit)
        for _ in tries():
            if receipt := search.step():
                break
        assert receipt
        return receipt


class _Search:
    """One request's way to its seat."""

    def __init__(
        self,
        maker: Matchmaker,
        token: str,
        pool: Pool,
        seed: str | None,
        claim: Claim,
        admit: Callable[[], None],
    ) -> None:
        self._maker, self._token, self._pool, self._admit = maker, token, pool, admit
        self._key, self._request = digest(claim.key), claim.request
        self._tables = PoolTables(pool, maker.ledger, maker.accounts.records.rows)
        self._record: Record[Person] | None
        self._person, self._record = maker.accounts.read_by_token(token)
        self._asks_at_first = self._person.asks
        member = maker.my_games.member(self._person, pool.ruleset, None, seed)
        self._member = replace(member, take_note=lambda table: None)  # `_note` does that.
        self._chosen: str | None = None
        self._admitted = False

    def step(self) -> Receipt | None:
        """None: it has got one step further, or has lost a race."""
        ask = self._ask_to_follow()
        seat = self._seat_from(ask) if ask else None
        if ask is None or not (seat or self._can_sit(ask)):
            self._go_to_another_table(ask)
        elif self._key not in ask.requests:
            self._note(self._person, ask, ask)
        elif seat and seat.left:
            raise Refusal(Cause.CANCELLED)
        elif seat and (table := self._tables.get(ask.game_id)):
            return self._member.receipt(Commit(table), replayed=True)
        elif commit := self._try_to_sit(ask):
            return self._member.receipt(commit)
        return None

    def _try_to_sit(self, ask: Ask) -> Commit | None:
        """An earlier try may have chosen the table, before a ban or before the app was revoked."""
        if self._person.banned:
            raise Refusal(Cause.BANNED)
        self._admit_once()
        return self._tables.try_to_seat(self._member, ask.game_id)

    def _admit_once(self) -> None:
        if not self._admitted:
            self._admit()
            self._admitted = True

    def _ask_to_follow(self) -> Ask | None:
        """This request's own, or else one alike that the profile is waiting on."""
        if not (asks := self._person.asks):
            return None
        last, own = asks[-1], next((a for a in reversed(asks) if self._key in a.requests), None)
        if own and own.requests[self._key] != self._request:
            raise Refusal(Cause.KEY_REUSED)
        if own and self._tables.is_deleted(own.game_id):
            raise Refusal(Cause.CANCELLED)  # It may have had a seat there, and must not get two.
        if own and (own is last or self._seat_from(own)):
            return own
        if last.pool == self._pool.id:
            came_meanwhile = asks != self._asks_at_first
            return last if came_meanwhile or self._is_waiting(last) else None
        if self._is_waiting(last):
            raise Refusal(Cause.ALREADY_WAITING)
        return None

    def _go_to_another_table(self, failed: Ask | None) -> None:
        if self._record is None:
            self._read_profile()  # Before a ticket is spent on what may be old news.
            return
        person = without_open(self._person, failed.game_id) if failed else self._person
        person = self._maker.my_games.with_room(person)
        self._admit_once()
        if self._chosen is None or not self._tables.is_open_to(self._member, self._chosen):
            self._chosen = self._tables.choose(self._member)
        if self._tables.is_open_to(self._member, self._chosen):
            table, now = self._tables.get(self._chosen), self._maker.ledger.clock()
            since = table.version if table else 0
            ask = Ask(failed.requests if failed else {}, self._pool.id, self._chosen, since, now)
            self._note(noted(person, ask.game_id, since + 1, now), failed, ask)

    def _note(self, person: Person, old: Ask | None, new: Ask) -> None:
        requests = [*new.requests.items(), (self._key, self._request)][-_KEYS_AN_ASK:]
        asks = (
            *(ask for ask in person.asks if ask is not old),
            replace(new, requests=dict(requests)),
        )
        person = replace(person, asks=asks[-ASKS_REMEMBERED:])
        if self._record and self._maker.accounts.write(self._record, person):
            self._person, self._record = person, None
        else:
            self._read_profile()

    def _read_profile(self) -> None:
        self._person, self._record = self._maker.accounts.read_by_token(self._token)
        self._tables.look_again()

    def _seat_from(self, ask: Ask) -> Occupant | None:
        table = self._tables.get(ask.game_id)
        seats = self._member.seats_at(table) if table else []
        return next((seat for seat in seats if seat.joined > ask.since), None)

    def _is_waiting(self, ask: Ask) -> bool:
        table, seat = self._tables.get(ask.game_id), self._seat_from(ask)
        if table and seat:
            return table.status == "lobby" and not seat.left
        return self._may_be_under_way(ask) and self._can_sit(ask)

    def _can_sit(self, ask: Ask) -> bool:
        """A table that was never opened, and that the pool has long passed, nobody would find."""
        can_be_found = self._tables.get(ask.game_id) is not None or self._may_be_under_way(ask)
        return can_be_found and self._tables.is_open_to(self._member, ask.game_id)

    def _may_be_under_way(self, ask: Ask) -> bool:
        return self._maker.ledger.clock() < ask.at + _LONGEST_REQUEST
