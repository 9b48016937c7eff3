"""Erasing all that is kept of a profile."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Final

from ..apps import Apps
from ..component import component
from ..followers.webhooks import Webhooks
from ..profiles.accounts import Accounts
from ..profiles.stored import FINISHED, PAST_SEAT, Person, key_by_handle, profile_key
from ..referee.referee import Referee
from ..refusal import Refusal

_GAMES_A_STEP: Final = 25


@component
class ProfileEraser:
    accounts: Accounts
    apps: Apps
    referee: Referee
    webhooks: Webhooks

    def erase(self, profile_id: str) -> None:
        """A record is deleted only once what it leads to is erased, so any step can be cut off."""
        if not (person := self.accounts.begin_erasing(profile_id)):
            return
        records = self.accounts.records
        past = records.range(PAST_SEAT, profile_id, _GAMES_A_STEP)
        # The others at its tables are waiting, so those come first.
        self._leave(profile_id, [*person.open_games, *past])
        listed = (seat.listed_as for seat in past.values() if seat.listed_as)
        records.write(
            *(PAST_SEAT.key(profile_id, game_id).delete() for game_id in past),
            *(FINISHED.key(profile_id, number).delete() for number in listed),
        )
        if len(past) == _GAMES_A_STEP:
            self.accounts.chores.add("erase_profile", profile_id)
        else:
            self.webhooks.announce_erasure(person, records.clock())
            records.write(profile_key(profile_id).delete())

    def expire(self, handle: str) -> None:
        """Erases the profile if its time has come, or else comes back when it may have."""
        records, chores = self.accounts.records, self.accounts.chores
        record = records.read(key_by_handle(handle))
        if (person := record.value) is None:
            return
        if not person.erased:
            app = self.apps.by_id(person.app_id)
            if not (
                app and app.retention_days and (expiry := app.expiry_after(self._last_use(person)))
            ):
                return
            if expiry > records.clock():
                chores.add("expire_profile", handle, at=expiry)
                return
            if not self.accounts.try_to_begin_erasing(person, record):
                chores.add("expire_profile", handle)  # It has only just been used.
                return
        chores.add("erase_profile", person.id)

    def _leave(self, profile_id: str, game_ids: Iterable[str]) -> None:
        for game_id in game_ids:
            with suppress(Refusal):  # The game is gone, or was never made.
                self.referee.erase_profile(self.referee.ledger.newest(game_id), profile_id)

    def _last_use(self, person: Person) -> datetime:
        """Moves touch no profile, so the games that are still open have to be asked."""
        moments = [person.active_at]
        for game_id in person.open_games:
            with suppress(Refusal):
                moments.append(self.referee.ledger.newest_commit(game_id).events[-1].at)
        return max(moments)
