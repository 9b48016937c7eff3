"""Keeping a profile's lists and stats in step with the log.

Each step looks at the game as it now stands, so steps can come twice, late and in any order.
"""

from dataclasses import replace

from ..component import component
from ..referee.referee import Referee
from ..store.failures import tries
from ..store.rows import Change
from ..table.state import Occupant, Table
from .accounts import Accounts
from .stats import counted, is_decided
from .stored import FINISHED, PAST_SEAT, Finished, PastSeat, Person


def is_over_for(player: Occupant, table: Table) -> bool:
    return player.left or table.status == "finished"


@component
class Summaries:
    accounts: Accounts
    referee: Referee

    def settle_game(self, game_id: str) -> None:
        table = self.referee.ledger.find(game_id)
        for profile_id in table.profiles if table else ():
            self.settle(profile_id, game_id)

    def settle(self, profile_id: str, game_id: str) -> None:
        for _ in tries():
            # The profile is read first, so that a write to it is never based on an older game.
            person, record = self.accounts.read(profile_id)
            table = self.referee.ledger.find(game_id)
            if table is None or profile_id not in table.profiles:
                return
            if person is None:
                if self.accounts.is_erased(profile_id):  # It sat down as it was being erased.
                    self.referee.erase_profile(table, profile_id)
                return
            settled, changes = self._settled(person, table)
            if settled == person and not changes:
                return
            settled = replace(settled, active_at=self.accounts.records.clock())
            if self.accounts.write(record, settled, *changes):
                return

    def forget(self, profile_id: str, table: Table, seat: int) -> None:
        """Takes a deleted game, or an erased seat, off the lists. It still counts in the stats."""
        records, key = self.accounts.records, PAST_SEAT.key(profile_id, table.id)
        for _ in tries():
            person, record = self.accounts.read(profile_id)
            past = records.get(key)
            if person is None or not (past or table.id in person.open_games):
                return
            if (now := self.referee.ledger.find(table.id)) and _has_new_seat(person, now, seat):
                return
            changes = [key.delete()]
            if past and past.listed_as:
                changes.append(FINISHED.key(profile_id, past.listed_as).delete())
            if is_decided(table, seat) and not (past and past.counted):
                person, _ = counted(person, table, seat)
            if self.accounts.write(record, without_open(person, table.id), *changes):
                return

    def _settled(self, person: Person, table: Table) -> tuple[Person, list[Change]]:
        player = table.profiles[person.id]
        if person.open_games.get(table.id, 0) > table.version:
            return person, []  # It has left the lobby, and is just now sitting down again.
        if not is_over_for(player, table):
            return replace(person, open_games={table.id: player.joined, **person.open_games}), []

        key, changes = PAST_SEAT.key(person.id, table.id), []
        before = self.accounts.records.get(key)
        past, person = before or PastSeat(), without_open(person, table.id)
        if not past.counted and is_decided(table, player.seat):
            person, rating_change = counted(person, table, player.seat)
            past = replace(past, counted=True, rating_change=rating_change)
        if not past.listed_as and player.seat in table.order:
            person = replace(person, finished_games=person.finished_games + 1)
            past = replace(past, listed_as=f"{person.finished_games:010}")
        if past.listed_as:
            entry = Finished(table.id, past.rating_change)
            changes.append(FINISHED.key(person.id, past.listed_as).put(entry))
        return person, [] if past == before else [*changes, key.put(past)]


def _has_new_seat(person: Person, table: Table, erased_seat: int) -> bool:
    is_noted = person.open_games.get(table.id, 0) > table.players[erased_seat].joined
    return is_noted or person.id in table.profiles


def without_open(person: Person, *game_ids: str) -> Person:
    still_open = {id_: noted for id_, noted in person.open_games.items() if id_ not in game_ids}
    return replace(person, open_games=still_open)
