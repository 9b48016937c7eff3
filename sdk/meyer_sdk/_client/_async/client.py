"""The client: the calls that need no seat or profile, and those that get one."""

from collections.abc import AsyncGenerator
from uuid import UUID

import httpx

from ...meyer import MeyerOptions, Ranking, Throw
from ...wire.answers import RulesetInfo, RulesetList, ServiceInfo, Update
from ...wire.base import Input
from ...wire.learning import Guide
from ...wire.moderation import ReportReason
from ...wire.profiles import Profile, Session
from ...wire.table import Settings
from ...wire.unions import Event, Game, Move
from ..async_io import start_generator
from ..encoding import Fields, idempotency_header, path_segment
from .closing import Closeable
from .connection import Connection
from .game_api import GameApi, Tokens
from .joining import Joiner
from .overloads import typed_by_ruleset
from .profile import AsyncProfileHandle
from .seat import AsyncSeatHandle
from .watch import OnReaction, watch


class AsyncClient(Closeable):
    """A client of a referee. `Client` blocks, and `AsyncClient` has the same calls for asyncio.

    `app_key` is needed to make games and profiles on a hosted stack. `language` is `en` or `da`.
    A request that may yet succeed is sent again up to `max_retries` times, and each try has
    `timeout` seconds in all. An `http_client` of your own is used as it is, and is left open.

    The pause between tries is 0.5 to 8 seconds with jitter, or what `Retry-After` says. One of more
    than a minute is left to you. While a stack is stopped, calls other than the waits end in
    `RateLimited`. It sends 20 requests at a time, and the rest wait within their `timeout`. Your
    `http_client`'s `User-Agent` is added after the SDK's.

    Use an `AsyncClient` in one event loop only. `Client` sends each request from a thread of its
    own, so httpx's hooks and transports see your context variables but not your thread's locals.
    Make the last call before the program begins to exit, since Python may then start no thread.

    The logger `meyer_sdk` tells of each retry and each lost socket at `INFO`. It names the path,
    but never a token, a key, a body or a socket's message.
    """

    def __init__(
        self,
        base_url: str,
        *,
        app_key: str | None = None,
        language: str = "en",
        timeout: float = 10,
        max_retries: int = 2,
        http_client: httpx.AsyncClient | None = None,
    ) -> None:
        io = self._open_io(http_client)
        self._connection = Connection(io, base_url, app_key, language, timeout, max_retries)
        self._joiner = Joiner(self._connection)

    @typed_by_ruleset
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
        return await self._joiner.create(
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
        return await self._joiner.join(game_id, name, seed, idempotency_key)

    async def resume(self, game_id: str, token: str) -> AsyncSeatHandle[Game, Move]:
        """Comes back to a seat.

        The handle knows no profile, so it is `Unauthorized` after a sign-out or a ban. Use the
        profile's `resume` for a profile's seat.
        """
        api = GameApi(self._connection, game_id, Tokens(token.strip()))
        return AsyncSeatHandle(api, await api.game())

    async def report(
        self, game_id: str, token: str, seat: int, reason: ReportReason, *, note: str | None = None
    ) -> None:
        """As a seat handle's `report`, by a stored token. A left seat cannot be resumed."""
        await GameApi(self._connection, game_id, Tokens(token)).report(seat, reason, note)

    async def erase_seat(self, game_id: str, token: str, seat: int) -> None:
        """As a seat handle's `leave(erase=True)`, by a stored token, also if the seat was left."""
        api = GameApi(self._connection, game_id, Tokens(token.strip()))
        await api.send("DELETE", f"/players/{seat}", query={"erase": True})

    async def create_profile(
        self, *, name: str, idempotency_key: UUID | None = None
    ) -> AsyncProfileHandle:
        """Makes a profile, and signs this device in to it."""
        return await self._create_session("/profiles", {"name": name}, idempotency_key)

    async def sign_in(
        self, code: str, *, idempotency_key: UUID | None = None
    ) -> AsyncProfileHandle:
        """Signs this device in, by a link code from another."""
        return await self._create_session("/sessions", {"code": code}, idempotency_key)

    async def resume_profile(self, token: str) -> AsyncProfileHandle:
        """Comes back to a profile, by a token that was stored or that the app's backend gave."""
        profile = (await self._connection.send("GET", "/me", token=token)).read(Profile)
        return AsyncProfileHandle(self._connection, token.strip(), profile)

    async def get_game(self, game_id: str) -> Game:
        """The game as a spectator sees it."""
        return await GameApi(self._connection, game_id).game()

    async def get_version(self, game_id: str, version: int) -> Game:
        """The game as a spectator saw it at that version."""
        return await GameApi(self._connection, game_id).version(version)

    def events(
        self, game_id: str, *, after: int = 0, reveal: bool = False
    ) -> AsyncGenerator[Event, None]:
        """A spectator's events, of every version above `after`."""
        return GameApi(self._connection, game_id).events(after, reveal=reveal)

    def watch(
        self, game_id: str, *, after: int | None = None, on_reaction: OnReaction | None = None
    ) -> AsyncGenerator[Update, None]:
        """What a spectator sees from now on, each event once and in order, to the end.

        For `Client`, now is this call. For `AsyncClient`, it is when the loop begins.
        """
        api = GameApi(self._connection, game_id)

        async def setup() -> AsyncGenerator[Update, None]:
            return watch(api, (await api.game()).version if after is None else after, on_reaction)

        return start_generator(setup)

    def wake(self) -> None:
        """Makes each `watch` and `wait_for_turn` read its game and open a new socket.

        `notifications` opens a new one too. Call it, from any thread, when the app comes to the
        front or the network changes, since a socket may then be dead and still look open.
        """
        self._connection.sockets.wakes += 1

    async def info(self) -> ServiceInfo:
        """The referee's release, socket and limits."""
        return await self._connection.info()

    async def check_health(self) -> None:
        """Returns if games can be played. Raises `ServerError` while the store cannot be used."""
        await self._connection.send("GET", "/health")

    async def rulesets(self) -> list[RulesetInfo]:
        """The games on offer, with their options."""
        return (await self._connection.send("GET", "/rulesets")).read(RulesetList).rulesets

    async def guide(self, ruleset: str, options: Input | Fields | None = None) -> Guide:
        """How to play under these options, and what each move does and risks."""
        path, query = f"/rulesets/{path_segment(ruleset)}/guide", dict(options or {})
        return (await self._connection.send("GET", path, query=query)).read(Guide)

    async def meyer_ranking(self, options: MeyerOptions | Fields | None = None) -> list[Throw]:
        """What can be called in Meyer, best first."""
        path, query = "/rulesets/meyer/ranking", dict(options or {})
        return (await self._connection.send("GET", path, query=query)).read(Ranking).throws

    async def _create_session(
        self, path: str, body: Fields, key: UUID | None
    ) -> AsyncProfileHandle:
        headers = idempotency_header(key) | self._connection.app_header
        session = (await self._connection.send("POST", path, body, headers=headers)).read(Session)
        return AsyncProfileHandle(self._connection, session.token, session.profile)
