"""Going through everything, a page at a time: after a restore, or when retention has changed."""

from typing import Final

from ..component import component
from ..jobs import JanitorQueue
from ..profiles.stored import PROFILE, SHARDS
from ..referee.referee import Referee
from ..store.records import Records
from ..tombstones import DeletedGame, ErasedProfile, ErasedSeat, erasures_after

_PROFILES_A_STEP: Final = 100


@component
class Sweep:
    records: Records
    referee: Referee
    chores: JanitorQueue

    def erasures(self, after: str) -> None:
        page = erasures_after(self.records, after)
        for erasure in page.values():
            match erasure:
                case ErasedProfile(profile_id):
                    self.chores.add("erase_profile", profile_id)
                case DeletedGame(game_id):
                    self.referee.ledger.delete(game_id)
                case ErasedSeat(game_id, seat, joined):
                    table = self.referee.ledger.find(game_id)
                    if table and seat in table.players and table.players[seat].joined == joined:
                        self.referee.erase(table, seat)
        if page:
            self.chores.add("sweep_erasures", max(page))
        else:
            self.chores.add("sweep_games", "")
            for shard in SHARDS:
                self.chores.add("sweep_profiles", shard)

    def games(self, cursor: str) -> None:
        game_ids, cursor = self.referee.ledger.log.game_ids(cursor)
        for game_id in game_ids:
            self.chores.add("review_game", game_id)
        if cursor:
            self.chores.add("sweep_games", cursor)

    def profiles(self, after: str) -> None:
        """A handle begins with its shard, so the shard's own name comes before them all."""
        page = self.records.range(PROFILE, after[0], _PROFILES_A_STEP, after=after)
        for handle in page:
            self.chores.add("expire_profile", handle)
        if len(page) == _PROFILES_A_STEP:
            self.chores.add("sweep_profiles", max(page))
