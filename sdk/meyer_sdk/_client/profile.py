"""What a person can do across games."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Generic, Self, TypeVar
from uuid import UUID

from .._errors import UnexpectedResponse
from ..wire.base import Input
from ..wire.profiles import GamePage, Leaderboard, LinkCode, ListedGame, Profile, Session
from ..wire.table import Settings
from ..wire.unions import Game, Move
from .access import Access
from .connection import Answer, Connection, Fields, escaped, key_header
from .narrowing import narrows_awaited
from .seat import AsyncSeatHandle
from .seating import Seating

HandleT_co = TypeVar("HandleT_co", covariant=True)


@dataclass(frozen=True, slots=True)
class GameEntry(Generic[HandleT_co]):
    """One of a profile's games, as it stood when it was listed."""

    handle: HandleT_co | None
    """None if the player has left. `game` is then a spectator's view of that moment."""
    seat: int
    game: Game
    rating_change: int | None


class AsyncProfileHandle:
    """A profile, on one device. `create_profile`, `sign_in` and `resume_profile` make one."""

    def __init__(self, connection: Connection, token: str, profile: Profile) -> None:
        self._connection = connection
        self._token = token
        self._profile = profile
        self._seating = Seating(connection, token)

    @classmethod
    async def _open(cls, connection: Connection, path: str, body: Fields, key: UUID | None) -> Self:
        headers = key_header(key) | connection.app_header
        session = (await connection.send("POST", path, body, headers=headers)).read(Session)
        return cls(connection, session.token, session.profile)

    @property
    def token(self) -> str:
        """All that `resume_profile` needs. Keep it secret."""
        return self._token

    @property
    def profile(self) -> Profile:
        """The profile as this handle last read it."""
        return self._profile

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of profile {self._profile.id}>"

    async def refresh(self) -> Profile:
        """Reads the profile anew, with its stats."""
        self._profile = (await self._send("GET", "/me")).read(Profile)
        return self._profile

    async def rename(self, name: str) -> Profile:
        """The new name is for seats taken from now on."""
        self._profile = (await self._send("PATCH", "/me", body={"name": name})).read(Profile)
        return self._profile

    async def erase(self) -> None:
        """Ends the profile for good. It leaves its games, and its name is erased from them."""
        await self._send("DELETE", "/me")

    async def link_code(self, *, idempotency_key: UUID | None = None) -> LinkCode:
        """A code for `sign_in` on another device."""
        answer = await self._send("POST", "/me/link-codes", headers=key_header(idempotency_key))
        return answer.read(LinkCode)

    async def sign_out_others(self) -> None:
        """Ends every other session, and every link code."""
        await self._send("DELETE", "/me/sessions")

    async def get_profile(self, profile_id: str) -> Profile:
        """Another profile of the same app, such as a `Player`'s."""
        return (await self._send("GET", f"/profiles/{escaped(profile_id)}")).read(Profile)

    @narrows_awaited
    async def create_game(
        self,
        ruleset: str,
        *,
        name: str | None = None,
        options: Input | Fields | None = None,
        settings: Settings | Fields | None = None,
        script: Input | Fields | None = None,
        reference: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> AsyncSeatHandle[Game, Move]:
        """Opens a table, with this profile as host, by default under its own name."""
        return await self._seating.create(
            idempotency_key,
            ruleset=ruleset,
            name=name,
            options=options,
            settings=settings,
            script=script,
            reference=reference,
        )

    async def join_game(
        self,
        game_id: str,
        *,
        name: str | None = None,
        seed: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> AsyncSeatHandle[Game, Move]:
        """Takes a seat by the game's code, or gives the one that this profile has there."""
        return await self._seating.join(game_id, name, seed, idempotency_key)

    @narrows_awaited
    async def quick_game(
        self,
        ruleset: str,
        *,
        players: int = 2,
        bots: bool = True,
        pool: str | None = None,
        seed: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> AsyncSeatHandle[Game, Move]:
        """Takes a seat among those who ask alike. The table starts by itself."""
        body = {"ruleset": ruleset, "players": players, "bots": bots, "pool": pool}
        return await self._seating.sit_down("/quick-games", seed, idempotency_key, **body)

    async def leaderboard(self, ruleset: str) -> Leaderboard:
        """The app's best profiles at this ruleset."""
        return (await self._send("GET", f"/leaderboards/{escaped(ruleset)}")).read(Leaderboard)

    async def games(
        self, *, finished: bool = False
    ) -> AsyncGenerator[GameEntry[AsyncSeatHandle[Game, Move]], None]:
        """Unfinished games, those on this player's turn first. Or finished ones, newest first."""
        query: dict[str, object] = {"finished": finished}
        followed = set()
        while True:
            page = (await self._send("GET", "/me/games", query=query)).read(GamePage)
            if page.next_cursor in followed:
                detail = "The pages of games go round in a circle."
                raise UnexpectedResponse(detail, "unexpected_response")
            for listed in page.games:
                yield self._entry(listed)
            if page.next_cursor is None:
                return
            followed.add(page.next_cursor)
            query["cursor"] = page.next_cursor

    def _entry(self, listed: ListedGame) -> GameEntry[AsyncSeatHandle[Game, Move]]:
        access = Access(self._connection, listed.game.id, listed.token)
        handle = AsyncSeatHandle[Game, Move](access, listed.game) if listed.token else None
        return GameEntry(handle, listed.seat, listed.game, listed.rating_change)

    async def _send(self, method: str, path: str, **parts: Fields) -> Answer:
        return await self._connection.send(method, path, token=self._token, **parts)
