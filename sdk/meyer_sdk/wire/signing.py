"""A webhook's signature, by the Standard Webhooks scheme."""

import hmac
from base64 import b64decode, b64encode
from typing import Final

SECRET_PREFIX: Final = "whsec_"


def signing_key(secret: str) -> bytes:
    """Decodes a webhook's secret. Raises `ValueError` unless it is base64."""
    return b64decode(secret.removeprefix(SECRET_PREFIX), validate=True)


def signature(key: bytes, message_id: str, timestamp: str, body: bytes | bytearray) -> str:
    signed = f"{message_id}.{timestamp}.".encode(errors="surrogatepass") + body
    return f"v1,{b64encode(hmac.digest(key, signed, 'sha256')).decode()}"
