"""Gzip for responses. Sending a byte costs far more than compressing it, and no gateway does it."""

import re
import zlib
from typing import Final

_MIN_BODY_BYTES: Final = 1000
_ACCEPTS_GZIP: Final = re.compile(r"(^|,)\s*gzip\s*(,|$|;\s*q=(1|0\.0*[1-9]))", re.IGNORECASE)
_GZIP_WITH_4_KB_WINDOW: Final = 16 + 12
_MEM_LEVEL: Final = 5


def accepts_gzip(accept_encoding: str) -> bool:
    return _ACCEPTS_GZIP.search(accept_encoding) is not None


def should_compress(body: bytes) -> bool:
    # Never with a token: beside a name that an attacker chose, the length leaks it (BREACH).
    return len(body) >= _MIN_BODY_BYTES and b'"token":' not in body


def compress(body: bytes) -> bytes:
    compressor = zlib.compressobj(wbits=_GZIP_WITH_4_KB_WINDOW, memLevel=_MEM_LEVEL)
    return compressor.compress(body) + compressor.flush()
