"""The profile that blocks. Each call runs its namesake in `profile` to the end."""

from collections.abc import Generator
from uuid import UUID

from ..wire.base import Input
from ..wire.profiles import Leaderboard, LinkCode, Profile
from ..wire.table import Settings
from ..wire.unions import Game, Move
from .blocking_seat import SeatHandle
from .connection import Fields
from .narrowing import narrows
from .profile import AsyncProfileHandle, GameEntry
from .running import iterate, run


class ProfileHandle:
    """A profile, on one device. `create_profile`, `sign_in` and `resume_profile` make one."""

    def __init__(self, calls: AsyncProfileHandle) -> None:
        self._calls = calls

    @property
    def token(self) -> str:
        """All that `resume_profile` needs. Keep it secret."""
        return self._calls.token

    @property
    def profile(self) -> Profile:
        """The profile as this handle last read it."""
        return self._calls.profile

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of profile {self.profile.id}>"

    def refresh(self) -> Profile:
        """Reads the profile anew, with its stats."""
        return run(self._calls.refresh())

    def rename(self, name: str) -> Profile:
        """The new name is for seats taken from now on."""
        return run(self._calls.rename(name))

    def erase(self) -> None:
        """Ends the profile for good. It leaves its games, and its name is erased from them."""
        run(self._calls.erase())

    def link_code(self, *, idempotency_key: UUID | None = None) -> LinkCode:
        """A code for `sign_in` on another device."""
        return run(self._calls.link_code(idempotency_key=idempotency_key))

    def sign_out_others(self) -> None:
        """Ends every other session, and every link code."""
        run(self._calls.sign_out_others())

    def get_profile(self, profile_id: str) -> Profile:
        """Another profile of the same app, such as a `Player`'s."""
        return run(self._calls.get_profile(profile_id))

    @narrows
    def create_game(
        self,
        ruleset: str,
        *,
        name: str | None = None,
        options: Input | Fields | None = None,
        settings: Settings | Fields | None = None,
        script: Input | Fields | None = None,
        reference: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> SeatHandle[Game, Move]:
        """Opens a table, with this profile as host, by default under its own name."""
        call = self._calls.create_game(
            ruleset,
            name=name,
            options=options,
            settings=settings,
            script=script,
            reference=reference,
            idempotency_key=idempotency_key,
        )
        return SeatHandle(run(call))

    def join_game(
        self,
        game_id: str,
        *,
        name: str | None = None,
        seed: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> SeatHandle[Game, Move]:
        """Takes a seat by the game's code, or gives the one that this profile has there."""
        call = self._calls.join_game(game_id, name=name, seed=seed, idempotency_key=idempotency_key)
        return SeatHandle(run(call))

    @narrows
    def quick_game(
        self,
        ruleset: str,
        *,
        players: int = 2,
        bots: bool = True,
        pool: str | None = None,
        seed: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> SeatHandle[Game, Move]:
        """Takes a seat among those who ask alike. The table starts by itself."""
        call = self._calls.quick_game(
            ruleset,
            players=players,
            bots=bots,
            pool=pool,
            seed=seed,
            idempotency_key=idempotency_key,
        )
        return SeatHandle(run(call))

    def leaderboard(self, ruleset: str) -> Leaderboard:
        """The app's best profiles at this ruleset."""
        return run(self._calls.leaderboard(ruleset))

    def games(
        self, *, finished: bool = False
    ) -> Generator[GameEntry[SeatHandle[Game, Move]], None, None]:
        """Unfinished games, those on this player's turn first. Or finished ones, newest first."""
        for entry in iterate(self._calls.games(finished=finished)):
            handle = SeatHandle(entry.handle) if entry.handle else None
            yield GameEntry(handle, entry.seat, entry.game, entry.rating_change)
