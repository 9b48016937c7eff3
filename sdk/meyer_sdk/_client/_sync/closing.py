# Generated from ../_async/closing.py by ./scripts/generate-sync. Do not edit.
"""The base class of the client and the backend: closing, by a call or as a context manager."""

from typing import Self

import httpx

from ..io_config import NO_POOL_LIMITS
from ..sync_io import IO
from .connection import Connection


class Closeable:
    _connection: Connection

    def _open_io(self, http_client: httpx.Client | None) -> IO:
        self._owns_http = http_client is None
        return IO(http_client or httpx.Client(limits=NO_POOL_LIMITS))

    def close(self) -> None:
        """Closes its sockets and connections."""
        self._connection.sockets.close_all()
        if self._owns_http:
            self._connection.io.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
