"""Receiving a game's views from the socket, or by polling while that is down or silent."""

import json
import math
from typing import Final

from ..._errors import UnexpectedResponse
from ...wire.answers import Update
from ...wire.socket import PushedReaction, PushedUpdate
from ..async_io import Socket, unless
from ..io_config import SOCKET_ERRORS
from ..logs import log_socket_error
from ..polling import MAX_SILENCE, silence_allowed
from ..responses import parse
from ..retries import backoff
from .game_api import GameApi

_POLL_SECONDS: Final = 1
_SECONDS_TO_SUBSCRIBE: Final = 2
# No wait is longer, so that one notices a `wake`, or a change that another thread has seen.
_LONGEST_WAIT: Final = 1
_NEVER: Final = -math.inf


class _SocketRefused(Exception):
    """The referee or its gateway sent an error on the socket. If it lasts, a poll will raise it."""


class Receiver:
    def __init__(self, api: GameApi, wants_reactions: bool) -> None:
        self.reactions: list[PushedReaction] = []
        self._wants_reactions = wants_reactions
        self._api = api
        self._io = api.connection.io
        self._socket: Socket | None = None
        self._is_subscribed = False
        self._ping_at = math.inf
        self._begin()

    async def receive(self, give_up_at: float) -> Update | None:
        """Waits a moment for the next view, which may be an old one. Returns None if none came."""
        if self._must_begin_again():
            await self.reset()
            self._begin()
        # A socket is read before a poll that is due: it only seems silent if the caller was busy.
        if self._heard_at == _NEVER or (not self._socket and self._is_poll_due()):
            return await self._poll()
        if not self._socket and self._io.now() >= self._connect_at:
            await self._subscribe()
        wait = self._seconds_towards(min(self._poll_at(), give_up_at))
        if not self._socket:
            await self._io.sleep(wait)
            return None
        try:
            return self._handle_message(await self._socket.recv(wait))
        except TimeoutError:
            return await self._poll() if self._is_poll_due() else None
        except (*SOCKET_ERRORS, _SocketRefused, UnexpectedResponse) as error:
            log_socket_error(error)
            await self.reset()
            return None

    async def pause(self, until: float) -> None:
        """Waits until then, or until the client is woken."""
        while self._io.now() < until and not self._must_begin_again():
            await self._io.sleep(self._seconds_towards(until))

    async def reset(self) -> None:
        """Drops the socket. Polls now, and connects again after a pause."""
        socket, self._socket, self._is_subscribed = self._socket, None, False
        self._heard_at = _NEVER
        self._schedule_reconnect()
        if socket:
            await self._api.connection.sockets.close(socket)

    def _begin(self) -> None:
        self._began_with = self._upsets()
        self._version = self._socket_failures = 0
        self._heard_at = self._connect_at = _NEVER

    def _upsets(self) -> tuple[int, int]:
        """Counts what a subscription may not have survived: wakes and restores."""
        return self._api.connection.sockets.wakes, self._api.newest.known.restores

    def _must_begin_again(self) -> bool:
        return self._upsets() != self._began_with

    def _poll_at(self) -> float:
        if self._is_subscribed:
            return self._heard_at + silence_allowed(self._api.view)
        return self._heard_at + (_SECONDS_TO_SUBSCRIBE if self._socket else _POLL_SECONDS)

    def _is_poll_due(self) -> bool:
        return self._io.now() >= self._poll_at()

    def _seconds_towards(self, moment: float) -> float:
        return max(0, min(moment - self._io.now(), _LONGEST_WAIT))

    async def _subscribe(self) -> None:
        api, connection = self._api, self._api.connection
        poll_at = self._heard_at + silence_allowed(api.view)
        self._socket = await connection.open_socket(
            give_up=lambda: self._must_begin_again() or self._io.now() >= poll_at
        )
        if not self._socket:
            self._schedule_reconnect()
            return
        self._heard_at = self._io.now()
        self._ping_at = self._heard_at + MAX_SILENCE
        await self._send(
            action="subscribe",
            game_id=api.game_id,
            token=api.tokens.seat,
            language=connection.language,
            reactions=self._wants_reactions,
        )

    async def _poll(self) -> Update | None:
        try:
            game = await unless(self._must_begin_again, self._api.game)
        except TimeoutError:
            return None
        if self._socket and game.version > self._version:
            await self.reset()  # The socket missed this version, so its subscription may be lost.
        self._version, self._heard_at = game.version, self._io.now()
        if self._io.now() >= self._ping_at:
            self._ping_at = self._io.now() + MAX_SILENCE
            await self._send(action="ping")
        return Update(game=game, events=[])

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
                return self._handle_update(parse(PushedUpdate, text))
            case {"type": "reaction"} if self._wants_reactions:
                self.reactions.append(parse(PushedReaction, text))
                return None
            case {"type": kind} if kind != "error":
                return None  # Ignore a type of message that is newer than this SDK.
            case _:
                raise _SocketRefused  # The referee's error, or the gateway's, which has no type.

    def _handle_update(self, pushed: PushedUpdate) -> Update | None:
        game, newest = pushed.game, self._api.view
        if game.version < self._version or (game.version == newest.version and game != newest):
            # Only a poll can tell a late push from a restored game.
            self._heard_at = _NEVER
            return None
        if self._must_begin_again():
            return None
        if game.version > self._version or not self._is_subscribed:
            self._heard_at = self._io.now()
        self._is_subscribed, self._socket_failures = True, 0
        self._version = game.version
        self._api.newest.keep_if_newer(game)
        return Update(game=game, events=pushed.events)
