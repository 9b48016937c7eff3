"""What an app's secret key can do."""

from uuid import UUID

from ..wire.profiles import Profile, Session
from ..wire.unions import Game
from .connection import Answer, Connection, Fields, escaped, key_header


class BackendCalls:
    def __init__(self, connection: Connection, secret_key: str) -> None:
        self._connection = connection
        self._secret_key = secret_key

    async def create_session(
        self,
        external_id: str,
        *,
        name: str,
        profile_token: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> Session:
        """Signs in the app's own user. The first time, makes a profile or ties a guest's."""
        body = {"external_id": external_id, "name": name, "profile_token": profile_token}
        answer = await self._send("POST", "/sessions", body, key_header(idempotency_key))
        return answer.read(Session)

    async def update_profile(
        self, profile_id: str, *, name: str | None = None, banned: bool | None = None
    ) -> Profile:
        """Renames a profile, bans it, or lifts its ban. What is left out stays as it is."""
        body = {"name": name, "banned": banned}
        return (await self._send("PATCH", f"/profiles/{escaped(profile_id)}", body)).read(Profile)

    async def erase_profile(self, profile_id: str) -> None:
        """Ends a profile for good. It leaves its games, and its name is erased from them."""
        await self._send("DELETE", f"/profiles/{escaped(profile_id)}")

    async def sign_out(self, profile_id: str) -> None:
        """Ends all of a profile's sessions."""
        await self._send("DELETE", f"/profiles/{escaped(profile_id)}/sessions")

    async def get_game(self, game_id: str) -> Game:
        """The game as a spectator sees it, even where spectators are not let in."""
        return (await self._send("GET", f"/games/{escaped(game_id)}")).read(Game)

    async def remove_player(self, game_id: str, seat: int) -> None:
        """Takes a player out, in the lobby or in play, and erases the name."""
        await self._send("DELETE", f"/games/{escaped(game_id)}/players/{seat}")

    async def delete_game(self, game_id: str) -> None:
        """Deletes a game for good, for all its players."""
        await self._send("DELETE", f"/games/{escaped(game_id)}")

    async def _send(
        self, method: str, path: str, body: Fields | None = None, headers: Fields | None = None
    ) -> Answer:
        return await self._connection.send(
            method, f"/app{path}", body, token=self._secret_key, headers=headers
        )
