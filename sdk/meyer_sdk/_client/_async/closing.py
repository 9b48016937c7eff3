"""The base class of the client and the backend: closing, by a call or as a context manager."""

from typing import Self

import httpx

from ..async_io import IO
from ..io_config import NO_POOL_LIMITS
from .connection import Connection


class Closeable:
    _connection: Connection

    def _open_io(self, http_client: httpx.AsyncClient | None) -> IO:
        self._owns_http = http_client is None
        return IO(http_client or httpx.AsyncClient(limits=NO_POOL_LIMITS))

    async def aclose(self) -> None:
        """Closes its sockets and connections."""
        await self._connection.sockets.close_all()
        if self._owns_http:
            await self._connection.io.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()
