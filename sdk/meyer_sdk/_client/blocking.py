"""The client that blocks. Each call runs its namesake in `calls` to the end."""

from collections.abc import Generator
from uuid import UUID

import httpx

from ..meyer import MeyerOptions, Throw
from ..wire.answers import RulesetInfo, ServiceInfo, Update
from ..wire.base import Input
from ..wire.learning import Guide
from ..wire.table import Settings
from ..wire.unions import Event, Game, Move
from .blocking_profile import ProfileHandle
from .blocking_seat import SeatHandle
from .calls import Calls
from .connection import Connection, Fields
from .feed import OnReaction
from .lifetime import BlockingLifetime
from .narrowing import narrows
from .running import iterate, run


class Client(BlockingLifetime):
    """A referee.

    `app_key` is needed to make games and profiles on a hosted stack. `language` is `en` or `da`.
    A request that may yet succeed is sent again up to `max_retries` times, and each try has
    `timeout` seconds in all. An `http_client` of your own is used as it is, and is left open.
    """

    def __init__(
        self,
        base_url: str,
        *,
        app_key: str | None = None,
        language: str = "en",
        timeout: float = 10,
        max_retries: int = 2,
        http_client: httpx.Client | None = None,
    ) -> None:
        io = self._open(http_client)
        self._connection = Connection(io, base_url, app_key, language, timeout, max_retries)
        self._calls = Calls(self._connection)

    @narrows
    def create_game(
        self,
        ruleset: str,
        *,
        name: str,
        options: Input | Fields | None = None,
        settings: Settings | Fields | None = None,
        script: Input | Fields | None = None,
        reference: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> SeatHandle[Game, Move]:
        """Opens a table, with the caller as host in seat 0."""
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
        name: str,
        seed: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> SeatHandle[Game, Move]:
        """Takes a seat by the game's code. A random seed is sent unless one is given."""
        call = self._calls.join_game(game_id, name=name, seed=seed, idempotency_key=idempotency_key)
        return SeatHandle(run(call))

    def resume(self, game_id: str, token: str) -> SeatHandle[Game, Move]:
        """Comes back to a seat."""
        return SeatHandle(run(self._calls.resume(game_id, token)))

    def create_profile(self, *, name: str, idempotency_key: UUID | None = None) -> ProfileHandle:
        """Makes a profile, and signs this device in to it."""
        call = self._calls.create_profile(name=name, idempotency_key=idempotency_key)
        return ProfileHandle(run(call))

    def sign_in(self, code: str, *, idempotency_key: UUID | None = None) -> ProfileHandle:
        """Signs this device in, by a link code from another."""
        return ProfileHandle(run(self._calls.sign_in(code, idempotency_key=idempotency_key)))

    def resume_profile(self, token: str) -> ProfileHandle:
        """Comes back to a profile, by a token that was stored or that the app's backend gave."""
        return ProfileHandle(run(self._calls.resume_profile(token)))

    def get_game(self, game_id: str) -> Game:
        """The game as a spectator sees it."""
        return run(self._calls.get_game(game_id))

    def get_version(self, game_id: str, version: int) -> Game:
        """The game as a spectator saw it at that version."""
        return run(self._calls.get_version(game_id, version))

    def events(
        self, game_id: str, *, after: int = 0, reveal: bool = False
    ) -> Generator[Event, None, None]:
        """A spectator's events, of every version above `after`."""
        return iterate(self._calls.events(game_id, after=after, reveal=reveal))

    def watch(
        self, game_id: str, *, after: int | None = None, on_reaction: OnReaction | None = None
    ) -> Generator[Update, None, None]:
        """What a spectator sees from now on, each event once and in order, to the end."""
        # "Now" is this call, not the first step of the loop.
        after = self.get_game(game_id).version if after is None else after
        return iterate(self._calls.watch(game_id, after=after, on_reaction=on_reaction))

    def info(self) -> ServiceInfo:
        """The referee's release, socket and limits."""
        return run(self._calls.info())

    def rulesets(self) -> list[RulesetInfo]:
        """The games on offer, with their options."""
        return run(self._calls.rulesets())

    def guide(self, ruleset: str, options: Input | Fields | None = None) -> Guide:
        """How to play under these options, and what each move does and risks."""
        return run(self._calls.guide(ruleset, options))

    def meyer_ranking(self, options: MeyerOptions | Fields | None = None) -> list[Throw]:
        """What can be called in Meyer, best first."""
        return run(self._calls.meyer_ranking(options))
