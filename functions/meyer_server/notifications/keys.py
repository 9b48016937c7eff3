"""An app's VAPID key. Its halves are kept apart, so that only the pusher reads the private one."""

from typing import Final

from ..store.kinds import Kind

# Browsers subscribe with the key, so it is never replaced. Both halves are in unpadded URL-safe
# base64: the uncompressed point, and the 32 bytes of the number.
PUBLIC_KEY: Final = Kind("push_key", str)
PRIVATE_KEY: Final = Kind("push_secret", str)
