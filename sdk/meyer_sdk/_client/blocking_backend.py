"""The backend that blocks. Each call runs its namesake in `backend` to the end."""

from uuid import UUID

import httpx

from ..wire.profiles import Profile, Session
from ..wire.unions import Game
from .backend import BackendCalls
from .connection import Connection
from .lifetime import BlockingLifetime
from .running import run


class Backend(BlockingLifetime):
    """An app's games and profiles, for its own server. Never put `secret_key` on a device.

    The other arguments are as for `Client`.
    """

    def __init__(
        self,
        base_url: str,
        *,
        secret_key: str,
        language: str = "en",
        timeout: float = 10,
        max_retries: int = 2,
        http_client: httpx.Client | None = None,
    ) -> None:
        io = self._open(http_client)
        self._connection = Connection(io, base_url, None, language, timeout, max_retries)
        self._calls = BackendCalls(self._connection, secret_key)

    def create_session(
        self,
        external_id: str,
        *,
        name: str,
        profile_token: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> Session:
        """Signs in the app's own user. The first time, makes a profile or ties a guest's."""
        call = self._calls.create_session(
            external_id, name=name, profile_token=profile_token, idempotency_key=idempotency_key
        )
        return run(call)

    def update_profile(
        self, profile_id: str, *, name: str | None = None, banned: bool | None = None
    ) -> Profile:
        """Renames a profile, bans it, or lifts its ban. What is left out stays as it is."""
        return run(self._calls.update_profile(profile_id, name=name, banned=banned))

    def erase_profile(self, profile_id: str) -> None:
        """Ends a profile for good. It leaves its games, and its name is erased from them."""
        run(self._calls.erase_profile(profile_id))

    def sign_out(self, profile_id: str) -> None:
        """Ends all of a profile's sessions."""
        run(self._calls.sign_out(profile_id))

    def get_game(self, game_id: str) -> Game:
        """The game as a spectator sees it, even where spectators are not let in."""
        return run(self._calls.get_game(game_id))

    def remove_player(self, game_id: str, seat: int) -> None:
        """Takes a player out, in the lobby or in play, and erases the name."""
        run(self._calls.remove_player(game_id, seat))

    def delete_game(self, game_id: str) -> None:
        """Deletes a game for good, for all its players."""
        run(self._calls.delete_game(game_id))
