"""The client that blocks. Each call runs its namesake in `calls` or `seat` to the end."""

from collections.abc import AsyncGenerator, Awaitable, Generator, Sequence
from typing import Generic, Self, TypeVar, cast
from uuid import UUID

import httpx

from .._wire.answers import GameT_co, MoveOdds, RulesetInfo, ServiceInfo, Update
from .._wire.base import Input
from .._wire.table import BotLevel, Settings
from .._wire.unions import Event, Game, Move
from ..meyer import MeyerOptions, Throw
from .calls import Calls, Fields
from .connection import Connection
from .io import BlockingIO
from .narrowing import narrows
from .seat import AsyncSeatHandle, MoveT_contra

T = TypeVar("T")


def _run(call: Awaitable[T]) -> T:
    try:
        next(call.__await__())
    except StopIteration as finished:
        return cast(T, finished.value)
    raise RuntimeError("A blocking call tried to suspend")


def _iterate(items: AsyncGenerator[T, None]) -> Generator[T, None, None]:
    try:
        while True:
            yield _run(anext(items))
    except StopAsyncIteration:
        return
    finally:
        _run(items.aclose())


class SeatHandle(Generic[GameT_co, MoveT_contra]):
    """A seat at a table. `create_game`, `join_game` and `resume` make one."""

    def __init__(self, calls: AsyncSeatHandle[GameT_co, MoveT_contra]) -> None:
        self._calls = calls

    @property
    def token(self) -> str:
        """With the game's id, all that `resume` needs. Keep it secret."""
        return self._calls.token

    @property
    def seat(self) -> int:
        return self._calls.seat

    @property
    def game(self) -> GameT_co:
        """The newest view that this handle has seen."""
        return self._calls.game

    @property
    def commitment(self) -> str:
        """The commitment that this handle saw first. Store it to verify after a restart."""
        return self._calls.commitment

    @property
    def seeds(self) -> tuple[str, ...]:
        """The seeds that this handle sent, and that must have been used. Store them too."""
        return self._calls.seeds

    def __repr__(self) -> str:
        return f"<{type(self).__name__} seat {self.seat} of game {self.game.id}>"

    def add_bot(self, level: BotLevel = "normal", *, name: str | None = None) -> Update[GameT_co]:
        """Seats a bot. For the host, in the lobby."""
        return _run(self._calls.add_bot(level, name=name))

    def start(
        self,
        *,
        order: Sequence[int] | None = None,
        first_seat: int | None = None,
        seed: str | None = None,
    ) -> Update[GameT_co]:
        """Starts the game. For the host. A random seed is sent unless one is given."""
        return _run(self._calls.start(order=order, first_seat=first_seat, seed=seed))

    def play(self, move: MoveT_contra, *, expected_version: int | None = None) -> Update[GameT_co]:
        """Makes a move, by default from `game`. After a `VersionConflict`, `game` is current."""
        return _run(self._calls.play(move, expected_version=expected_version))

    def refresh(self) -> GameT_co:
        """Reads the game anew."""
        return _run(self._calls.refresh())

    def wait_for_turn(self, *, timeout: float | None = None) -> GameT_co:
        """The game, once this seat is on turn or the game is over. May raise `WaitTimedOut`."""
        return _run(self._calls.wait_for_turn(timeout=timeout))

    def watch(self, *, after: int | None = None) -> Generator[Update[GameT_co], None, None]:
        """What happens after the version in `game`, each event once and in order, to the end."""
        return _iterate(self._calls.watch(after=after))

    def events(
        self, *, after: int = 0, reveal: bool = False, public: bool = False
    ) -> Generator[Event, None, None]:
        """The events of every version above `after`. `public` gives a spectator's reading."""
        return _iterate(self._calls.events(after=after, reveal=reveal, public=public))

    def get_version(self, version: int) -> GameT_co:
        """The game as this seat saw it at that version."""
        return _run(self._calls.get_version(version))

    def odds(self) -> list[MoveOdds]:
        """The chance that the dice favour each legal move, by what this seat knows."""
        return _run(self._calls.odds())

    def set_away(self, away: bool = True, *, seat: int | None = None) -> Update[GameT_co]:
        """Lets a bot play this seat, or one that keeps the table waiting. False: comes back."""
        return _run(self._calls.set_away(away, seat=seat))

    def remove_player(self, seat: int) -> None:
        """Removes a person or a bot. For the host, in the lobby."""
        _run(self._calls.remove_player(seat))

    def leave(self) -> None:
        """Leaves for good. The token stops working."""
        _run(self._calls.leave())

    def rematch(self, *, seed: str | None = None) -> Self:
        """This player's seat in the follow-up game."""
        return type(self)(_run(self._calls.rematch(seed=seed)))

    def verify(self) -> None:
        """Checks the finished game, with `commitment` and `seeds`. Raises `VerificationFailed`."""
        _run(self._calls.verify())


class Client:
    """A referee.

    `app_key` is needed to create games on a hosted stack. `language` is `en` or `da`. A request
    that may yet succeed is sent again up to `max_retries` times, and each try has `timeout`
    seconds. An `http_client` of your own is used as it is, and is left open.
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
        http = http_client or httpx.Client()
        self._own_http = None if http_client else http
        self._calls = Calls(
            Connection(BlockingIO(http), base_url, app_key, language, timeout, max_retries)
        )

    @narrows
    def create_game(
        self,
        ruleset: str,
        *,
        name: str,
        options: Input | Fields | None = None,
        settings: Settings | Fields | None = None,
        script: Input | Fields | None = None,
        idempotency_key: UUID | None = None,
    ) -> SeatHandle[Game, Move]:
        """Opens a table, with the caller as host in seat 0."""
        call = self._calls.create_game(
            ruleset,
            name=name,
            options=options,
            settings=settings,
            script=script,
            idempotency_key=idempotency_key,
        )
        return SeatHandle(_run(call))

    def join_game(
        self,
        game_id: str,
        *,
        name: str,
        seed: str | None = None,
        idempotency_key: UUID | None = None,
    ) -> SeatHandle[Game, Move]:
        """Takes a seat by the game's code. A random seed is sent unless one is given."""
        return SeatHandle(
            _run(
                self._calls.join_game(
                    game_id, name=name, seed=seed, idempotency_key=idempotency_key
                )
            )
        )

    def resume(self, game_id: str, token: str) -> SeatHandle[Game, Move]:
        """Comes back to a seat."""
        return SeatHandle(_run(self._calls.resume(game_id, token)))

    def get_game(self, game_id: str) -> Game:
        """The game as a spectator sees it."""
        return _run(self._calls.get_game(game_id))

    def get_version(self, game_id: str, version: int) -> Game:
        """The game as a spectator saw it at that version."""
        return _run(self._calls.get_version(game_id, version))

    def events(
        self, game_id: str, *, after: int = 0, reveal: bool = False
    ) -> Generator[Event, None, None]:
        """A spectator's events, of every version above `after`."""
        return _iterate(self._calls.events(game_id, after=after, reveal=reveal))

    def watch(self, game_id: str, *, after: int | None = None) -> Generator[Update, None, None]:
        """What a spectator sees from now on, each event once and in order, to the end."""
        # "Now" is this call, not the first step of the loop.
        after = self.get_game(game_id).version if after is None else after
        return _iterate(self._calls.watch(game_id, after=after))

    def info(self) -> ServiceInfo:
        """The referee's release, socket and limits."""
        return _run(self._calls.info())

    def rulesets(self) -> list[RulesetInfo]:
        """The games on offer, with their options."""
        return _run(self._calls.rulesets())

    def meyer_ranking(self, options: MeyerOptions | Fields | None = None) -> list[Throw]:
        """What can be called in Meyer, best first."""
        return _run(self._calls.meyer_ranking(options))

    def close(self) -> None:
        if self._own_http:
            self._own_http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
