"""Bringing a profile's lists and stats into step with a game.

Each step looks at the game as it now stands, so steps can come twice, late and in any order.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..accounts.erasure import is_erased
from ..accounts.profile import Account, find_account
from ..component import component
from ..referee.last_use import last_use
from ..referee.ledger import Ledger
from ..referee.referee import Referee
from ..refusal import Refusal
from ..stats.leaderboard import updating_leaderboards
from ..stats.tallies import STATS, Stats, is_decided, tally_of, with_game
from ..store.records import Records, Transaction
from ..table.leaving import expel
from ..table.state import Occupant, Table
from .open_games import add_note, drop_notes, is_over_for, mark_played
from .records import FINISHED, GAMES, PAST_SEAT, Finished, PastSeat


@component
class Settler:
    records: Records
    referee: Referee

    def settle_game(self, game_id: str) -> None:
        table = self.referee.ledger.find(game_id)
        for profile_id in table.profiles if table else ():
            with suppress(Refusal):  # The game has just been deleted, and the janitor takes over.
                self.records.transact(partial(self._settle, profile_id, game_id))

    def forget(self, profile_id: str, table: Table, player: Occupant) -> None:
        """Takes a deleted game, or an erased seat, off the lists. It still counts in the stats."""
        self.records.transact(partial(self._forget, profile_id, table, player))

    def _settle(self, profile_id: str, game_id: str, tx: Transaction) -> None:
        # The records are read before the game, so a write to them never rests on an older game.
        account = find_account(tx, profile_id, GAMES, STATS)
        tx.prefetch(PAST_SEAT.key(profile_id, game_id))
        table = self.referee.ledger.find(game_id)
        if table is None or profile_id not in table.profiles:
            return
        if account is None:
            if is_erased(tx, profile_id):  # It sat down while it was being erased.
                self.referee.erase_seats_of(table, profile_id)
            return
        noted = account.get(GAMES).open.get(game_id, 0)
        if noted > table.version:
            return  # It left the lobby, and is just now sitting down again.
        if is_over_for(profile_id, table):
            self._settle_finished(account, table)
        elif account.profile.banned:  # It sat down while it was being banned.
            self.referee.ledger.change(table, partial(expel, profile_id=profile_id))
        elif not noted:
            add_note(account, game_id, table.profiles[profile_id].joined)

    def _settle_finished(self, account: Account, table: Table) -> None:
        tx, seat = account.tx, table.profiles[account.id].seat
        key = PAST_SEAT.key(account.id, table.id)
        past = before = tx.get(key) or PastSeat()
        if not past.counted and is_decided(table, seat):
            past = replace(past, counted=True, rating_change=_count(account, table, seat))
        if not past.listed_as and seat in table.order:
            past = replace(past, listed_as=list_position(self.referee.ledger, account, table))
            games = account.get(GAMES)
            account.put(GAMES, replace(games, finished_count=games.finished_count + 1))
        if past.listed_as and past != before:
            tx.put(FINISHED.key(account.id, past.listed_as), Finished(table.id, past.rating_change))
        tx.put(key, past)
        drop_notes(account, table.id)
        if tx.has_writes:
            ledger = self.referee.ledger
            mark_played(account, last_use(ledger, ledger.at(table, table.version)))

    def _forget(self, profile_id: str, table: Table, player: Occupant, tx: Transaction) -> None:
        if not (account := find_account(tx, profile_id, GAMES, STATS)):
            return
        past = tx.get(key := PAST_SEAT.key(profile_id, table.id))
        noted = account.get(GAMES).open.get(table.id, 0)
        if not (past or noted):
            return
        newest = self.referee.ledger.find(table.id)
        if newest and (profile_id in newest.profiles or noted > player.joined):
            return  # It has come back to another seat at the same table.
        still_has_seat = table.players[player.seat].joined == player.joined
        if still_has_seat and is_decided(table, player.seat) and not (past and past.counted):
            _count(account, table, player.seat)
        if past and past.listed_as:
            tx.delete(FINISHED.key(profile_id, past.listed_as))
        tx.delete(key)
        drop_notes(account, table.id)


def list_position(ledger: Ledger, account: Account, table: Table) -> str:
    """Sorts a finished game by when it ended for the profile, and then by order of settling.

    The time comes from the log, so a game has its place in the list before it is settled.
    """
    ends = (table.profiles[account.id].left_in, table.played if table.result else None)
    ended_at = ledger.at(table, min(filter(None, ends))).events[-1].at
    milliseconds = round(ended_at.timestamp() * 1000)
    return f"{milliseconds:013}{account.get(GAMES).finished_count + 1:010}{table.id}"


def _count(account: Account, table: Table, seat: int) -> int | None:
    """Adds the game to the profile's stats, and returns the change in its rating."""
    ruleset = table.config.ruleset
    tally, rating_change = with_game(tally_of(account, ruleset), table, seat)
    with updating_leaderboards(account):
        account.put(STATS, Stats({**account.get(STATS).tallies, ruleset: tally}))
    return rating_change
