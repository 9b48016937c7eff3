"""The local substitute for API Gateway's WebSocket connections."""

import asyncio
from collections.abc import Callable
from typing import Final

_MAX_UNSENT: Final = 100


class Outbox:
    """The queue of messages waiting to be written to one socket."""

    def __init__(self) -> None:
        self.closed = False
        self._unsent = asyncio.Queue[str | None]()

    def __call__(self, text: str) -> None:
        if self._unsent.qsize() >= _MAX_UNSENT:
            self._unsent.get_nowait()  # Drop the oldest. The client sees the gap and catches up.
        self._unsent.put_nowait(text)

    def close(self) -> None:
        self.closed = True
        self._unsent.put_nowait(None)

    async def take(self) -> str | None:
        """Waits for the next message. Returns None once the outbox is closed and empty."""
        return await self._unsent.get()


class OpenSockets(dict[str, Callable[[str], None]]):
    """Maps each open socket's id to the function that sends on it."""

    def send(self, socket_id: str, message: str) -> bool:
        if send := self.get(socket_id):
            send(message)
        return send is not None

    def close(self, socket_id: str) -> None:
        """Closes a socket. Queued messages are still delivered, but nothing more is read."""
        if isinstance(outbox := self.pop(socket_id, None), Outbox):
            outbox.close()
