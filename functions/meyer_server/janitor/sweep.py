"""Going through everything, a page at a time: after a restore, or when retention has changed."""

from typing import Final

from ..accounts.profile import PROFILE, SHARDS
from ..component import component
from ..jobs import Jobs
from ..referee.referee import Referee
from ..store.records import Records
from ..tombstones import TOMBSTONE, DeletedGame, ErasedProfile, ErasedSeat

_TOMBSTONES_PER_JOB: Final = 25
_PROFILES_PER_JOB: Final = 100


@component
class Sweep:
    records: Records
    referee: Referee
    jobs: Jobs

    def erasures(self, after: str) -> None:
        page = self.records.range(TOMBSTONE, "all", _TOMBSTONES_PER_JOB, after=after)
        for tombstone in page.values():
            match tombstone:
                case ErasedProfile(profile_id):
                    self.jobs.add("erase_profile", profile_id)
                case DeletedGame(game_id):
                    self.referee.ledger.delete(game_id)
                case ErasedSeat(game_id, seat, joined):
                    table = self.referee.ledger.find(game_id)
                    if table and seat in table.players and table.players[seat].joined == joined:
                        self.referee.erase(table, seat)
        if page:
            self.jobs.add("sweep_erasures", max(page))
        else:
            self.jobs.add("sweep_games", "")
            for shard in SHARDS:
                self.jobs.add("sweep_profiles", shard)

    def games(self, cursor: str) -> None:
        game_ids, cursor = self.referee.ledger.log.game_ids(cursor)
        for game_id in game_ids:
            self.jobs.add("review_game", game_id)
        if cursor:
            self.jobs.add("sweep_games", cursor)

    def profiles(self, after: str) -> None:
        """`after` is a profile's hashed id, which begins with its shard, or the shard alone."""
        page = self.records.range(PROFILE, after[0], _PROFILES_PER_JOB, after=after)
        for id_hash in page:
            self.jobs.add("expire_profile", id_hash)
        if len(page) == _PROFILES_PER_JOB:
            self.jobs.add("sweep_profiles", max(page))
