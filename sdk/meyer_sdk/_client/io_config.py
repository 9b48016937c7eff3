"""The settings that the blocking and the asyncio I/O share."""

from typing import Any, Final

import httpx
from websockets.exceptions import WebSocketException

from .._version import __version__
from .logs import SOCKET_LOG

USER_AGENT: Final = f"meyer-sdk-python/{__version__}"

MAX_CONCURRENT_REQUESTS: Final = 20
"""Further requests wait in the SDK, because httpx's own queue gets slower the longer it is."""
NO_POOL_LIMITS: Final = httpx.Limits(max_connections=None, max_keepalive_connections=None)

CHECK_SECONDS: Final = 0.5
"""How often a request that can be given up on asks whether it should be."""

SOCKET_ERRORS: Final = (OSError, WebSocketException)
SOCKET_OPTIONS: Final[dict[str, Any]] = {
    "close_timeout": 0.1,  # Long enough to send the close frame. Nothing needs the reply.
    "user_agent_header": USER_AGENT,
    "logger": SOCKET_LOG,
}
