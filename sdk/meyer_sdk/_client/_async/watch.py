"""Watching a game by WebSocket and polling. Lost, repeated and late pushes are made up for."""

import json
import math
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import replace
from typing import Any, Final, TypeAlias

from ..._errors import MeyerError, UnexpectedResponse, WaitTimedOut
from ...wire.answers import Update
from ...wire.socket import PushedReaction, PushedUpdate
from ...wire.unions import Game
from ..async_io import Socket
from ..encoding import path_segment
from ..io_config import SOCKET_ERRORS
from ..logs import log_retry, log_socket_error
from ..responses import parse
from ..retries import MAX_RETRY_AFTER, backoff, is_transient
from .connection import Connection
from .game_api import GameApi

_POLL_SECONDS_WITH_SOCKET: Final = 30
_POLL_SECONDS: Final = 1
_MIN_SECONDS_FOR_FIRST_POLL: Final = 1

OnReaction: TypeAlias = Callable[[PushedReaction], None]


async def watch(
    api: GameApi,
    after: int,
    on_reaction: OnReaction | None,
    on_view: Callable[[Game], None] = lambda game: None,
) -> AsyncGenerator[Update[Any], None]:
    """Yields the updates that have new events. `on_view` also gets the views that have none."""
    async with aclosing(follow(api, after, on_reaction=on_reaction)) as updates:
        async for update in updates:
            on_view(update.game)
            if update.events:
                yield update


async def follow(
    api: GameApi,
    after: int | None,
    timeout: float | None = None,
    on_reaction: OnReaction | None = None,
) -> AsyncGenerator[Update, None]:
    """Yields each view received until the game ends, with its new events above version `after`.

    If `after` is None, no events are fetched. The first view comes from a poll, so it is current.
    Transient failures are retried until `timeout`, or for ever.
    """
    io, failures = api.connection.io, 0
    give_up_at = math.inf if timeout is None else io.now() + timeout
    # Turn the connection's retries off. The loop below retries, and so can keep to `timeout`.
    deadline = max(give_up_at, io.now() + _MIN_SECONDS_FOR_FIRST_POLL)
    connection = replace(api.connection, max_retries=0, deadline=deadline)
    api = replace(api, connection=connection)
    receiver = _Receiver(api, wants_reactions=on_reaction is not None)
    try:
        while True:
            try:
                if update := await receiver.receive(give_up_at):
                    if after is not None:
                        update = await _with_new_events(api, update, after)
                        after = max(after, update.game.version)
                    yield update
                    failures = 0
                    if update.game.status == "finished":
                        return
            except MeyerError as error:
                if not _is_outage(error, connection):
                    raise
                await receiver.reset()
                wait = min(error.retry_after or backoff(failures), MAX_RETRY_AFTER)
                if io.now() + wait < give_up_at:
                    log_retry(f"Following game {path_segment(api.game_id)}", error, wait)
                await io.sleep(max(0, min(wait, give_up_at - io.now())))
                failures += 1
            # Call `on_reaction` outside the `try`, so that its errors are not taken for an outage.
            while on_reaction and receiver.reactions:
                on_reaction(receiver.reactions.pop(0))
            if io.now() >= give_up_at:
                raise WaitTimedOut(f"The turn did not come in {timeout} seconds.", "wait_timed_out")
    finally:
        await receiver.reset()


def _is_outage(error: MeyerError, connection: Connection) -> bool:
    # A response that is not the referee's, such as a Wi-Fi login page, is an outage only if the
    # referee has responded before. Until then, a wrong base URL is more likely.
    unexpected = isinstance(error, UnexpectedResponse)
    return is_transient(error) or (unexpected and connection.server.has_responded)


async def _with_new_events(api: GameApi, update: Update, after: int) -> Update:
    version = update.game.version
    if version <= after:
        return Update(game=update.game, events=[])
    if update.events and version == after + 1:
        return update
    events = [event async for event in api.events(after) if event.version <= version]
    return Update(game=update.game, events=events)


class _SocketRefused(Exception):
    """The referee or its gateway sent an error on the socket. If it lasts, a poll will raise it."""


class _Receiver:
    """Receives a game's new versions from the socket, or by polling while there is no socket."""

    def __init__(self, api: GameApi, wants_reactions: bool) -> None:
        self.reactions: list[PushedReaction] = []
        self._wants_reactions = wants_reactions
        self._api = api
        self._io = api.connection.io
        self._socket: Socket | None = None
        self._socket_failures = 0
        self._version = 0
        self._connect_at = self._poll_at = self._io.now()

    async def receive(self, give_up_at: float) -> Update | None:
        """Waits for the next view, which may be an old one. Returns None if none came."""
        if self._io.now() >= self._poll_at:
            return await self._poll()
        if not self._socket and self._io.now() >= self._connect_at:
            await self._subscribe()
        wait = max(0, min(self._poll_at, give_up_at) - self._io.now())
        if not self._socket:
            await self._io.sleep(wait)
            return None
        try:
            return self._handle_message(await self._socket.recv(wait))
        except TimeoutError:
            return None
        except (*SOCKET_ERRORS, _SocketRefused, UnexpectedResponse) as error:
            log_socket_error(error)
            await self.reset()
            return None

    async def reset(self) -> None:
        """Drops the socket. Polls now, and connects again after a pause."""
        socket, self._socket = self._socket, None
        self._poll_at = self._io.now()
        self._schedule_reconnect()
        if socket:
            await self._api.connection.sockets.close(socket)

    async def _subscribe(self) -> None:
        api, connection = self._api, self._api.connection
        self._socket = await connection.open_socket()
        if not self._socket:
            self._schedule_reconnect()
            return
        self._schedule_poll()
        await self._send(
            action="subscribe",
            game_id=api.game_id,
            token=api.token,
            language=connection.language,
            reactions=self._wants_reactions,
        )

    async def _poll(self) -> Update:
        game = await self._api.game()
        if self._socket and game.version > self._version:
            await self.reset()  # The socket missed this version, so its subscription may be lost.
        await self._send(action="ping")
        self._version = max(self._version, game.version)
        self._schedule_poll()
        return Update(game=game, events=[])

    def _schedule_poll(self) -> None:
        interval = _POLL_SECONDS_WITH_SOCKET if self._socket else _POLL_SECONDS
        self._poll_at = self._io.now() + interval

    def _schedule_reconnect(self) -> None:
        self._connect_at = self._io.now() + backoff(self._socket_failures)
        self._socket_failures += 1

    async def _send(self, **message: object) -> None:
        try:
            if self._socket:
                await self._socket.send(json.dumps(message))
        except SOCKET_ERRORS as error:
            log_socket_error(error)
            await self.reset()

    def _handle_message(self, text: str | bytes) -> Update | None:
        match parse(dict[str, object], text):
            case {"type": "update"}:
                pushed = parse(PushedUpdate, text)
                self._socket_failures = 0
                if pushed.game.version > self._version:
                    self._version = pushed.game.version
                    self._schedule_poll()
                return Update(game=pushed.game, events=pushed.events)
            case {"type": "reaction"} if self._wants_reactions:
                self.reactions.append(parse(PushedReaction, text))
                return None
            case {"type": kind} if kind != "error":
                return None  # Ignore a type of message that is newer than this SDK.
            case _:
                raise _SocketRefused  # The referee's error, or the gateway's, which has no type.
