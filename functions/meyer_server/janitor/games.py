"""Erasing names from a game's stored versions, and deleting a game's items."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Final

from meyer_sdk.events import PlayerErased

from ..apps import Apps
from ..codec.items import decode, encode, is_tombstone
from ..component import component
from ..jobs import JanitorQueue
from ..profiles.summaries import Summaries
from ..referee.ledger import Ledger
from ..refusal import Refusal
from ..store.failures import tries
from ..store.log import Item
from ..store.records import Records
from ..table.commit import Commit
from ..table.erasure import scrubbed
from ..table.state import Table
from ..tombstones import DeletedGame, ErasedSeat, keep

_ITEMS_A_STEP: Final = 100
# A request that had read the game can still write into a gap, but no request lasts this long.
_SECOND_PURGE_AFTER: Final = timedelta(minutes=10)


@component
class GameEraser:
    ledger: Ledger
    records: Records
    apps: Apps
    summaries: Summaries
    chores: JanitorQueue

    def follow(self, commit: Commit) -> None:
        if any(isinstance(event, PlayerErased) for event in commit.events):
            self.chores.add("scrub_game", commit.table.id, 0)
        if commit.table.version == 1 and (expiry := self._expiry(commit)):
            self.chores.add("expire_game", commit.table.id, at=expiry)

    def follow_tombstone(self, game_id: str) -> None:
        self.chores.add("purge_game", game_id)
        self.chores.add("purge_game", game_id, at=self.ledger.clock() + _SECOND_PURGE_AFTER)

    def scrub(self, game_id: str, after: int) -> None:
        """Rewrites some versions as readers already see them."""
        if not (table := self.ledger.find(game_id)):
            return
        for seat in table.erased_seats if after == 0 else ():
            keep(self.records, ErasedSeat(game_id, seat, table.players[seat].joined))
        limit = min(_ITEMS_A_STEP, table.version - after)
        items = list(self.ledger.log.after(game_id, after, limit))
        ties = _ties(items)
        for profile_id in ties.keys() - table.profiles.keys():
            self.summaries.forget(profile_id, table, ties[profile_id])
        for item in items:
            self._scrub_item(item, table)
        if after + limit < table.version:
            self.chores.add("scrub_game", game_id, after + limit)

    def purge(self, game_id: str) -> None:
        """Deletes some items below a tombstone. The one that knows the result goes last."""
        log = self.ledger.log
        tombstone = log.newest(game_id)
        if tombstone is None or not is_tombstone(tombstone):
            return
        keep(self.records, DeletedGame(game_id))
        items = [item for item in log.after(game_id, 0, _ITEMS_A_STEP) if not is_tombstone(item)]
        last = next(log.after(game_id, tombstone.version - 2, 1), tombstone)
        if not is_tombstone(last):
            for profile_id, seat in _ties([*items, last]).items():
                self.summaries.forget(profile_id, decode(last).table, seat)
        for item in items:
            log.delete(game_id, item.version)
        if len(items) == _ITEMS_A_STEP:
            self.chores.add("purge_game", game_id)

    def expire(self, game_id: str) -> None:
        """Deletes the game if its time has come, or else comes back when it may have."""
        for _ in tries():
            try:
                newest = self.ledger.newest_commit(game_id)
            except Refusal:
                return
            if not (expiry := self._expiry(newest)):
                return
            if expiry > self.ledger.clock():
                self.chores.add("expire_game", game_id, at=expiry)
                return
            if self.ledger.try_delete(newest.table):
                return

    def review(self, game_id: str) -> None:
        """Does for one game all that following the log should have done."""
        if not (table := self.ledger.find(game_id)):
            self.purge(game_id)
            return
        self.summaries.settle_game(game_id)
        if table.erased_seats:
            self.chores.add("scrub_game", game_id, 0)
        self.expire(game_id)

    def _expiry(self, newest: Commit) -> datetime | None:
        app_id = newest.table.config.app_id
        app = self.apps.by_id(app_id) if app_id else None
        return app.expiry_after(newest.events[-1].at) if app else None

    def _scrub_item(self, item: Item | None, table: Table) -> None:
        for _ in tries():
            if item is None or is_tombstone(item):
                return
            stored = decode(item)
            clean = scrubbed(stored, table.erased_seats)
            if clean == stored or self.ledger.log.rewrite(item, encode(clean)):
                return
            item = next(self.ledger.log.after(table.id, item.version - 1, 1), None)


def _ties(items: Iterable[Item]) -> dict[str, int]:
    """Each profile that these items name, with the seat that it took last."""
    tables = (decode(item).table for item in items if not is_tombstone(item))
    return {id_: player.seat for table in tables for id_, player in table.profiles.items()}
