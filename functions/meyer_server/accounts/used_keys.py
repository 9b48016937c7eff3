"""Idempotency keys whose requests found something, and so left no trace of themselves.

A retry must not make a seat or a profile anew because the one that it found is gone.
"""

from datetime import timedelta
from typing import Final

from ..referee.idempotency import IdempotencyKey
from ..store.kinds import Kind
from ..store.records import Records

# Under the fingerprint of a join or a sign-in that found its seat or profile, for a day.
_USED_KEY: Final = Kind("used_key", int, transient=True)
_LIFETIME: Final = timedelta(days=1)


def mark_used(records: Records, key: IdempotencyKey, scope: str, version: int = 1) -> None:
    if key.fingerprint:
        records.put(_USED_KEY.key(scope, key.fingerprint), version, records.clock() + _LIFETIME)


def used_at(records: Records, key: IdempotencyKey, scope: str) -> int | None:
    """Returns the version given to `mark_used`, if the key was marked for this game or app."""
    return records.get(_USED_KEY.key(scope, key.fingerprint)) if key.fingerprint else None
