"""What can be done without a seat or a profile, and the ways to get one."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from uuid import UUID

from ..meyer import MeyerOptions, Ranking, Throw
from ..wire.answers import RulesetInfo, RulesetList, ServiceInfo, Update
from ..wire.base import Input
from ..wire.learning import Guide
from ..wire.profiles import Profile
from ..wire.table import Settings
from ..wire.unions import Event, Game, Move
from .access import Access
from .connection import Connection, Fields, escaped
from .feed import OnReaction, follow
from .narrowing import narrows_awaited
from .profile import AsyncProfileHandle
from .seat import AsyncSeatHandle
from .seating import Seating


class Calls:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._seating = Seating(connection)

    @narrows_awaited
    async def create_game(
        self,
        ruleset: str,
        *,
        name: str,
        options: Input | Fields | None = None,
        settings: Settings | Fields | None = None,
        script: Input | Fields | None = None,
        reference: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> AsyncSeatHandle[Game, Move]:
        """Opens a table, with the caller as host in seat 0."""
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
        name: str,
        seed: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> AsyncSeatHandle[Game, Move]:
        """Takes a seat by the game's code. A random seed is sent unless one is given."""
        return await self._seating.join(game_id, name, seed, idempotency_key)

    async def resume(self, game_id: str, token: str) -> AsyncSeatHandle[Game, Move]:
        """Comes back to a seat."""
        access = Access(self._connection, game_id, token.strip())
        return AsyncSeatHandle(access, await access.game())

    async def create_profile(
        self, *, name: str, idempotency_key: UUID | None = None
    ) -> AsyncProfileHandle:
        """Makes a profile, and signs this device in to it."""
        body = {"name": name}
        return await AsyncProfileHandle._open(self._connection, "/profiles", body, idempotency_key)

    async def sign_in(
        self, code: str, *, idempotency_key: UUID | None = None
    ) -> AsyncProfileHandle:
        """Signs this device in, by a link code from another."""
        body = {"code": code}
        return await AsyncProfileHandle._open(self._connection, "/sessions", body, idempotency_key)

    async def resume_profile(self, token: str) -> AsyncProfileHandle:
        """Comes back to a profile, by a token that was stored or that the app's backend gave."""
        profile = (await self._connection.send("GET", "/me", token=token)).read(Profile)
        return AsyncProfileHandle(self._connection, token.strip(), profile)

    async def get_game(self, game_id: str) -> Game:
        """The game as a spectator sees it."""
        return await Access(self._connection, game_id).game()

    async def get_version(self, game_id: str, version: int) -> Game:
        """The game as a spectator saw it at that version."""
        return await Access(self._connection, game_id).version(version)

    def events(
        self, game_id: str, *, after: int = 0, reveal: bool = False
    ) -> AsyncGenerator[Event, None]:
        """A spectator's events, of every version above `after`."""
        return Access(self._connection, game_id).events(after, reveal=reveal)

    async def watch(
        self, game_id: str, *, after: int | None = None, on_reaction: OnReaction | None = None
    ) -> AsyncGenerator[Update, None]:
        """What a spectator sees once the loop has begun, each event once and in order."""
        access = Access(self._connection, game_id)
        after = (await access.game()).version if after is None else after
        async with aclosing(follow(access, after, on_reaction=on_reaction)) as updates:
            async for update in updates:
                if update.events:
                    yield update

    async def info(self) -> ServiceInfo:
        """The referee's release, socket and limits."""
        return await self._connection.info()

    async def rulesets(self) -> list[RulesetInfo]:
        """The games on offer, with their options."""
        return (await self._connection.send("GET", "/rulesets")).read(RulesetList).rulesets

    async def guide(self, ruleset: str, options: Input | Fields | None = None) -> Guide:
        """How to play under these options, and what each move does and risks."""
        path, query = f"/rulesets/{escaped(ruleset)}/guide", dict(options or {})
        return (await self._connection.send("GET", path, query=query)).read(Guide)

    async def meyer_ranking(self, options: MeyerOptions | Fields | None = None) -> list[Throw]:
        """What can be called in Meyer, best first."""
        path, query = "/rulesets/meyer/ranking", dict(options or {})
        return (await self._connection.send("GET", path, query=query)).read(Ranking).throws
