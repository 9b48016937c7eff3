"""Following a game: each event once and in order, whatever becomes of the pushes."""

import json
import math
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any, Final

from .._errors import MeyerError, WaitTimedOut, error_for
from .._wire.answers import Update
from .._wire.socket import PushedError, PushedUpdate
from .access import Access
from .connection import is_passing, pause
from .io import SOCKET_FAILURES, Socket
from .responses import read

_SILENT_SECONDS: Final = 30
_POLL_SECONDS: Final = 1


async def follow(
    access: Access, after: int, timeout: float | None = None
) -> AsyncGenerator[Update, None]:
    """Updates from this version to the game's end. It outlasts any outage once it has begun."""
    io = access.connection.io
    give_up_at = math.inf if timeout is None else io.now() + timeout
    listener = _Listener(access, (await access.connection.info()).socket_url)
    failures = 0
    try:
        while io.now() < give_up_at:
            try:
                heard = await listener.hear(give_up_at)
                if heard and heard.game.version > after:
                    update = await _with_every_event(access, heard, after)
                    after = heard.game.version
                    listener.had_news()
                    yield update
                if heard and heard.game.status == "finished":
                    return
                failures = 0
            except MeyerError as error:
                if not is_passing(error):
                    raise
                await listener.start_over()
                await io.sleep(max(0, min(pause(failures), give_up_at - io.now())))
                failures += 1
    finally:
        await listener.start_over()
    raise WaitTimedOut(f"The turn did not come within {timeout} seconds.", "wait_timed_out")


async def _with_every_event(access: Access, heard: Update, after: int) -> Update:
    version = heard.game.version
    if heard.events and version == after + 1:
        return heard
    events = [event async for event in access.events(after) if event.version <= version]
    return Update(game=heard.game, events=events)


class _Listener:
    """Hears of new versions from the socket where it can, and by polling where it cannot."""

    def __init__(self, access: Access, socket_url: str | None) -> None:
        self._access = access
        self._io = access.connection.io
        self._socket_url = socket_url
        self._socket: Socket | None = None
        self._socket_failures = 0
        self._connect_at = self._poll_at = self._io.now()

    async def hear(self, give_up_at: float) -> Update | None:
        """The next view to come, new or not. None: nothing this time."""
        if self._socket_url and not self._socket and self._io.now() >= self._connect_at:
            await self._subscribe(self._socket_url)
        wait = min(self._poll_at, give_up_at) - self._io.now()
        if wait <= 0:
            return await self._poll()
        if not self._socket:
            await self._io.sleep(wait)
            return None
        try:
            return self._read(await self._socket.receive(wait))
        except TimeoutError:
            return None
        except SOCKET_FAILURES:
            await self.start_over()
            return None

    def had_news(self) -> None:
        self._poll_at = self._io.now() + (_SILENT_SECONDS if self._socket else _POLL_SECONDS)

    async def start_over(self) -> None:
        """Drops the socket. Polls now, and connects again after a pause."""
        socket, self._socket = self._socket, None
        self._poll_at = self._io.now()
        self._connect_at = self._io.now() + pause(self._socket_failures)
        self._socket_failures += 1
        if socket:
            with suppress(*SOCKET_FAILURES):
                await socket.close()

    async def _subscribe(self, url: str) -> None:
        access, connection = self._access, self._access.connection
        try:
            self._socket = await self._io.connect(url, connection.timeout)
        except SOCKET_FAILURES:
            await self.start_over()
            return
        self.had_news()
        await self._tell(
            action="subscribe",
            game_id=access.game_id,
            token=access.token,
            language=connection.language,
        )

    async def _poll(self) -> Update:
        await self._tell(action="ping")
        update: Update = Update(game=await self._access.game(), events=[])
        self.had_news()
        return update

    async def _tell(self, **message: str | None) -> None:
        try:
            if self._socket:
                await self._socket.send(json.dumps(message))
        except SOCKET_FAILURES:
            await self.start_over()

    def _read(self, text: str | bytes) -> Update | None:
        message: Any = None
        with suppress(ValueError):
            message = json.loads(text)
        match message:
            case {"type": "update"}:
                pushed = read(PushedUpdate, text)
                self._socket_failures = 0
                return Update(game=pushed.game, events=pushed.events)
            case {"type": "error"}:
                raise error_for(read(PushedError, text).problem)
            case _:
                return None  # The gateway's own, or newer than this SDK.
