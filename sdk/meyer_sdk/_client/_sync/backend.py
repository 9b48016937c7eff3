# Generated from ../_async/backend.py by ./scripts/generate-sync. Do not edit.
"""The calls that an app's own server makes with its secret key."""

from uuid import UUID

import httpx

from ...wire.profiles import Profile, Session
from ...wire.unions import Game
from ..encoding import Fields, idempotency_header, path_segment
from ..responses import Response
from .closing import Closeable
from .connection import Connection


class Backend(Closeable):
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
        io = self._open_io(http_client)
        self._connection = Connection(io, base_url, None, language, timeout, max_retries)
        self._secret_key = secret_key

    def create_session(
        self,
        external_id: str,
        *,
        name: str,
        profile_token: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> Session:
        """Signs in the app's own user. The first time, makes a profile or ties a guest's."""
        body = {"external_id": external_id, "name": name, "profile_token": profile_token}
        response = self._send("POST", "/sessions", body, idempotency_header(idempotency_key))
        return response.read(Session)

    def update_profile(
        self, profile_id: str, *, name: str | None = None, banned: bool | None = None
    ) -> Profile:
        """Renames a profile, bans it, or lifts its ban. What is left out stays as it is."""
        path, body = f"/profiles/{path_segment(profile_id)}", {"name": name, "banned": banned}
        return (self._send("PATCH", path, body)).read(Profile)

    def erase_profile(self, profile_id: str) -> None:
        """Ends a profile for good. It leaves its games, and its name is erased from them."""
        self._send("DELETE", f"/profiles/{path_segment(profile_id)}")

    def sign_out(self, profile_id: str) -> None:
        """Ends all of a profile's sessions."""
        self._send("DELETE", f"/profiles/{path_segment(profile_id)}/sessions")

    def get_game(self, game_id: str) -> Game:
        """The game as a spectator sees it, even where spectators are not let in."""
        return (self._send("GET", f"/games/{path_segment(game_id)}")).read(Game)

    def remove_player(self, game_id: str, seat: int) -> None:
        """Takes a player out, in the lobby or in play, and erases the name."""
        self._send("DELETE", f"/games/{path_segment(game_id)}/players/{seat}")

    def delete_game(self, game_id: str) -> None:
        """Deletes a game for good, for all its players."""
        self._send("DELETE", f"/games/{path_segment(game_id)}")

    def _send(
        self, method: str, path: str, body: Fields | None = None, headers: Fields | None = None
    ) -> Response:
        return self._connection.send(
            method, f"/app{path}", body, token=self._secret_key, headers=headers
        )
