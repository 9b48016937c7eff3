"""Gzip for answers that leave AWS, where a byte costs far more to send than to compress."""

import re
import zlib
from base64 import b64encode
from collections.abc import Callable, Mapping
from typing import Any, Final

from ..component import component

_WORTHWHILE_CHARACTERS: Final = 1000
_ACCEPTS_GZIP: Final = re.compile(r"(^|,)\s*gzip\s*(,|$|;\s*q=(1|0\.0*[1-9]))", re.IGNORECASE)
_GZIP_WITH_4_KB_WINDOW: Final = 16 + 12
_MEMORY_FOR_THAT_WINDOW: Final = 5


@component
class Compressing:
    """An HTTP API compresses nothing by itself."""

    api: Callable[[Mapping[str, Any]], dict[str, Any]]

    def __call__(self, event: Mapping[str, Any], context: Any = None) -> dict[str, Any]:
        result = self.api(event)
        if not _may_compress(event, result["body"]):
            return result
        packer = zlib.compressobj(wbits=_GZIP_WITH_4_KB_WINDOW, memLevel=_MEMORY_FOR_THAT_WINDOW)
        packed = packer.compress(result["body"].encode()) + packer.flush()
        return result | {
            "headers": result["headers"] | {"Content-Encoding": "gzip"},
            "body": b64encode(packed).decode(),
            "isBase64Encoded": True,
        }


def _may_compress(event: Mapping[str, Any], body: str) -> bool:
    accepted = (event.get("headers") or {}).get("accept-encoding", "")
    return (
        # These have no ETag and reach no cache, which would both have to tell encodings apart.
        event["requestContext"]["http"]["method"] == "POST"
        and len(body) >= _WORTHWHILE_CHARACTERS
        # Beside a name that someone else chose, the compressed length would hint at a token.
        and '"token":' not in body
        and _ACCEPTS_GZIP.search(accepted) is not None
    )
