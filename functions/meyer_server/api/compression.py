"""Gzip for responses from AWS, where sending a byte costs far more than compressing it."""

import re
import zlib
from base64 import b64encode
from collections.abc import Callable, Mapping
from typing import Any, Final

from ..component import component

_MIN_BODY_LENGTH: Final = 1000
_ACCEPTS_GZIP: Final = re.compile(r"(^|,)\s*gzip\s*(,|$|;\s*q=(1|0\.0*[1-9]))", re.IGNORECASE)
_GZIP_WITH_4_KB_WINDOW: Final = 16 + 12
_MEM_LEVEL: Final = 5


@component
class GzipResponses:
    """Wraps the API's handler to gzip its responses, which an HTTP API gateway does not do."""

    api: Callable[[Mapping[str, Any]], dict[str, Any]]

    def __call__(self, event: Mapping[str, Any], context: Any = None) -> dict[str, Any]:
        result = self.api(event)
        if not _may_compress(event, result["body"]):
            return result
        compressor = zlib.compressobj(wbits=_GZIP_WITH_4_KB_WINDOW, memLevel=_MEM_LEVEL)
        compressed = compressor.compress(result["body"].encode()) + compressor.flush()
        return result | {
            "headers": result["headers"] | {"Content-Encoding": "gzip"},
            "body": b64encode(compressed).decode(),
            "isBase64Encoded": True,
        }


def _may_compress(event: Mapping[str, Any], body: str) -> bool:
    accepted = (event.get("headers") or {}).get("accept-encoding", "")
    return (
        # Only POST: its responses have no ETag and are not cached, so no Vary is needed.
        event["requestContext"]["http"]["method"] == "POST"
        and len(body) >= _MIN_BODY_LENGTH
        # Never with a token: beside a name that an attacker chose, the length leaks it (BREACH).
        and '"token":' not in body
        and _ACCEPTS_GZIP.search(accepted) is not None
    )
