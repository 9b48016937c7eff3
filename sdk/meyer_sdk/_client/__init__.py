"""The HTTP and WebSocket clients, for asyncio and blocking.

Each call is written once, as a coroutine in `_async/`. `./scripts/generate-sync` writes `_sync/`
from that. Only the I/O is written twice, in `async_io.py` and `sync_io.py`.

So code in `_async/` must not use `asyncio`, and a type that both clients share goes in `types.py`.
unasync drops `async`, `await` and each name's `Async` prefix, but copies docstrings as they are, so
word those for both clients.
"""

from ._async.backend import AsyncBackend
from ._async.client import AsyncClient
from ._async.profile import AsyncProfileHandle
from ._async.seat import AsyncSeatHandle
from ._sync.backend import Backend
from ._sync.client import Client
from ._sync.profile import ProfileHandle
from ._sync.seat import SeatHandle
from .types import GameEntry

__all__ = [
    "AsyncBackend",
    "AsyncClient",
    "AsyncProfileHandle",
    "AsyncSeatHandle",
    "Backend",
    "Client",
    "GameEntry",
    "ProfileHandle",
    "SeatHandle",
]
