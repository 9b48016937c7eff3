"""Following a game: each event once and in order, whatever becomes of the pushes."""

import json
import math
from collections.abc import AsyncGenerator, Callable
from dataclasses import replace
from typing import Final, TypeAlias

from .._errors import MeyerError, UnexpectedResponse, WaitTimedOut
from ..wire.answers import Update
from ..wire.socket import PushedReaction, PushedUpdate
from .access import Access
from .connection import LONGEST_RETRY_AFTER, Connection, escaped, is_transient, pause
from .io import SOCKET_FAILURES, Socket
from .logs import log_no_socket, log_retry
from .responses import read

_SILENT_SECONDS: Final = 30
_POLL_SECONDS: Final = 1
_SECONDS_FOR_ONE_LOOK: Final = 1

OnReaction: TypeAlias = Callable[[PushedReaction], None]


async def follow(
    access: Access,
    after: int | None,
    timeout: float | None = None,
    on_reaction: OnReaction | None = None,
) -> AsyncGenerator[Update, None]:
    """Each view that is heard of, to the game's end, with those events above `after` that are new.

    With no `after`, it reads no events. The first view is from a poll, and so is current. It
    outlasts any outage.
    """
    io, failures = access.connection.io, 0
    give_up_at = math.inf if timeout is None else io.now() + timeout
    # This loop does the retrying, so that it can keep to its timeout.
    deadline = max(give_up_at, io.now() + _SECONDS_FOR_ONE_LOOK)
    connection = replace(access.connection, max_retries=0, deadline=deadline)
    access = replace(access, connection=connection)
    listener = _Listener(access, wants_reactions=on_reaction is not None)
    try:
        while True:
            try:
                if heard := await listener.hear(give_up_at):
                    if after is not None:
                        heard = await _with_new_events(access, heard, after)
                        after = max(after, heard.game.version)
                    yield heard
                    failures = 0
                    if heard.game.status == "finished":
                        return
            except MeyerError as error:
                if not _is_outage(error, connection):
                    raise
                await listener.start_over()
                wait = min(error.retry_after or pause(failures), LONGEST_RETRY_AFTER)
                if io.now() + wait < give_up_at:
                    log_retry(f"Following game {escaped(access.game_id)}", error, wait)
                await io.sleep(max(0, min(wait, give_up_at - io.now())))
                failures += 1
            # Out here, so that what the caller's function raises is not taken for an outage.
            while on_reaction and listener.reactions:
                on_reaction(listener.reactions.pop(0))
            if io.now() >= give_up_at:
                raise WaitTimedOut(f"The turn did not come in {timeout} seconds.", "wait_timed_out")
    finally:
        await listener.start_over()


def _is_outage(error: MeyerError, connection: Connection) -> bool:
    # Until the referee has been heard, a stranger's answer more likely means a wrong base URL.
    stranger = isinstance(error, UnexpectedResponse)
    return is_transient(error) or (stranger and connection.referee.was_heard)


async def _with_new_events(access: Access, heard: Update, after: int) -> Update:
    version = heard.game.version
    if version <= after:
        return Update(game=heard.game, events=[])
    if heard.events and version == after + 1:
        return heard
    events = [event async for event in access.events(after) if event.version <= version]
    return Update(game=heard.game, events=events)


class _Refused(Exception):
    """The referee or its gateway said no on the socket. If it matters, a poll will say why."""


class _Listener:
    """Hears of new versions from the socket where it can, and by polling where it cannot."""

    def __init__(self, access: Access, wants_reactions: bool) -> None:
        self.reactions: list[PushedReaction] = []
        self._wants_reactions = wants_reactions
        self._access = access
        self._io = access.connection.io
        self._socket: Socket | None = None
        self._socket_failures = 0
        self._version = 0
        self._connect_at = self._poll_at = self._io.now()

    async def hear(self, give_up_at: float) -> Update | None:
        """The next view to come, new or not. None: nothing this time."""
        if self._io.now() >= self._poll_at:
            return await self._poll()
        if not self._socket and self._io.now() >= self._connect_at:
            await self._subscribe()
        wait = max(0, min(self._poll_at, give_up_at) - self._io.now())
        if not self._socket:
            await self._io.sleep(wait)
            return None
        try:
            return self._read(await self._socket.receive(wait))
        except TimeoutError:
            return None
        except (*SOCKET_FAILURES, _Refused, UnexpectedResponse) as error:
            log_no_socket(error)
            await self.start_over()
            return None

    async def start_over(self) -> None:
        """Drops the socket. Polls now, and connects again after a pause."""
        socket, self._socket = self._socket, None
        self._poll_at = self._io.now()
        self._put_off_connecting()
        if socket:
            await self._access.connection.sockets.close(socket)

    async def _subscribe(self) -> None:
        access, connection = self._access, self._access.connection
        self._socket = await connection.open_socket()
        if not self._socket:
            self._put_off_connecting()
            return
        self._put_off_polling()
        await self._tell(
            action="subscribe",
            game_id=access.game_id,
            token=access.token,
            language=connection.language,
            # A referee of release 1.0 refuses the field.
            **({"reactions": True} if self._wants_reactions else {}),
        )

    async def _poll(self) -> Update:
        game = await self._access.game()
        if self._socket and game.version > self._version:
            await self.start_over()  # It missed this version, so its subscription may be lost.
        await self._tell(action="ping")
        self._version = max(self._version, game.version)
        self._put_off_polling()
        return Update(game=game, events=[])

    def _put_off_polling(self) -> None:
        self._poll_at = self._io.now() + (_SILENT_SECONDS if self._socket else _POLL_SECONDS)

    def _put_off_connecting(self) -> None:
        self._connect_at = self._io.now() + pause(self._socket_failures)
        self._socket_failures += 1

    async def _tell(self, **message: object) -> None:
        try:
            if self._socket:
                await self._socket.send(json.dumps(message))
        except SOCKET_FAILURES as error:
            log_no_socket(error)
            await self.start_over()

    def _read(self, text: str | bytes) -> Update | None:
        match read(dict[str, object], text):
            case {"type": "update"}:
                pushed = read(PushedUpdate, text)
                self._socket_failures = 0
                if pushed.game.version > self._version:
                    self._version = pushed.game.version
                    self._put_off_polling()
                return Update(game=pushed.game, events=pushed.events)
            case {"type": "reaction"} if self._wants_reactions:
                self.reactions.append(read(PushedReaction, text))
                return None
            case {"type": kind} if kind != "error":
                return None  # Newer than this SDK.
            case _:
                raise _Refused  # The gateway's own frames have no type.
