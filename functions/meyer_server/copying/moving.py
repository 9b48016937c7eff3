"""Moving one app, with all its games and records, to another referee.

Each pass writes only what the target lacks, so a move that was cut off goes on where it stopped.
The app's own record goes last: until then the target does not know its keys, and all that it holds
of the app is the move's to change.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Final, TypeVar

from ..accounts.profile import PROFILE
from ..apps import APP, APP_KEY, App, StoredApps
from ..brake.state import BRAKE
from ..channels import map_in_threads
from ..codec.items import is_tombstone
from ..component import component
from ..local.own_app import FLAGGED
from ..store.kinds import Kind
from ..store.log import Item
from ..store.rows import Row, RowKey, Write
from ..table.state import MAX_VERSION
from .backlog import Message
from .owners import RowOwners, owner_of_game
from .store import Store

T = TypeVar("T")

ARRIVING: Final = Kind("arriving", bool)
"""Under the id of an app whose move has begun and not ended."""

_MOST_PASSES: Final = 5
_AT_A_TIME: Final = 200
_MOST_ITEMS_OF_A_GAME: Final = 2 * MAX_VERSION
_NOT_COPIED: Final = (APP.name, APP_KEY.name, FLAGGED.name, ARRIVING.name, BRAKE.name)


class CannotMove(Exception):
    """Its message says why, to the operator."""


@component
class Move:
    app: App
    source: Store
    target: Store
    on_progress: Callable[[str], None] = lambda what: None
    """Is told "games" or "records" for each one that is written."""

    def run(self, backlog: Iterable[Message] = ()) -> None:
        records, arriving = self.target.records, ARRIVING.key(self.app.id)
        apps = StoredApps(records)
        if not apps.by_id(self.app.id):
            if any(self.app.key_hashes & other.key_hashes for other in apps.all()):
                raise CannotMove("Another app there has the same key")
            records.put(arriving, True)
            self._copy_until_alike()
            # Read again, since a key may have been ended while all the rest was copied.
            apps.adopt(StoredApps(self.source.records).by_id(self.app.id) or self.app)
        elif not records.get(arriving):
            raise CannotMove(f"The app {self.app.id} is there already")
        for queue, text, delay_seconds in backlog:
            self.target.queues[queue].put(text, delay_seconds)
        self.target.jobs.sweep()  # It sets the timers, and finishes erasures and results.
        records.delete(arriving)

    def _copy_until_alike(self) -> None:
        """A stopped stack's janitor goes on, so only a pass that finds nothing proves the copy."""
        for _ in range(_MOST_PASSES):
            games = _count(self._copy_game, _game_ids(self.source))
            if not games + self._copy_rows():
                return
        raise CannotMove("The source keeps changing. Wait a few minutes, and try again")

    def _copy_game(self, game_id: str) -> bool:
        source, target = self.source.log, self.target.log
        newest, there = source.newest(game_id), target.newest(game_id)
        if not newest or (there and there.write_id == newest.write_id):
            return False
        if owner_of_game(source, game_id) not in (None, self.app.id):
            return False
        if there and not self._leads_to(there, newest):
            if is_tombstone(newest):  # Only its code is left, and another game has that.
                return False
            raise CannotMove(f"Another game there has the code {game_id}")
        for item in source.after(game_id, there.version if there else 0, _MOST_ITEMS_OF_A_GAME):
            if not target.append(item):
                raise CannotMove(f"The game {game_id} is being played there")
        self.on_progress("games")
        return True

    def _leads_to(self, there: Item, newest: Item) -> bool:
        """Whether what the target has is an earlier version of the source's game."""
        if is_tombstone(newest):  # The source may have purged that version.
            is_ours = owner_of_game(self.target.log, there.game_id) == self.app.id
            return is_ours and there.version < newest.version
        same = next(self.source.log.after(there.game_id, there.version - 1, 1), None)
        return same is not None and same.write_id == there.write_id

    def _copy_rows(self) -> int:
        """Profiles are written first and deleted last, since their rows are known by them."""
        owners = RowOwners(self.target.records, self.app.id)
        ours, others = dict[RowKey, int](), set[RowKey]()
        for key, row in _rows(self.target):
            if owners.of(key, row) == self.app.id:
                ours[key] = hash(row)
            else:
                others.add(key)
        changed = (
            (key, row)
            for key, row in self._source_rows()
            if key not in others and ours.pop(key, None) != hash(row)
        )
        written = _count(self._load, changed)
        for key in sorted(ours, key=_is_profile):  # Deleted from the source since an earlier pass.
            self.target.rows.write([Write(key, "deleted")])
        return written + len(ours)

    def _source_rows(self) -> Iterator[tuple[RowKey, Row]]:
        owners = RowOwners(self.source.records, self.app.id)
        for profiles in (True, False):
            for key, row in _rows(self.source):
                if _is_profile(key) == profiles and owners.of(key, row) in (None, self.app.id):
                    yield key, row

    def _load(self, found: tuple[RowKey, Row]) -> bool:
        self.target.rows.load(*found)
        self.on_progress("records")
        return True


def _game_ids(store: Store) -> Iterator[str]:
    seen, cursor = set[str](), ""
    while True:
        ids, cursor = store.log.game_ids(cursor)
        yield from (id_ for id_ in ids if id_ not in seen)  # A game can span two pages.
        seen.update(ids)
        if not cursor:
            return


def _rows(store: Store) -> Iterator[tuple[RowKey, Row]]:
    return ((key, row) for key, row in store.rows.scan() if _kind(key) not in _NOT_COPIED)


def _kind(key: RowKey) -> str:
    return key.partition.partition("#")[0]


def _is_profile(key: RowKey) -> bool:
    return _kind(key) == PROFILE.name


def _count(work: Callable[[T], bool], things: Iterator[T]) -> int:
    """Does the work on threads, a batch at a time. Returns how often it changed something."""
    batches = iter(lambda: list(islice(things, _AT_A_TIME)), [])
    return sum(sum(map_in_threads(work, batch)) for batch in batches)
