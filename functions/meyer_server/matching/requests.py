"""A profile's latest requests for a quick game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Final

from ..accounts.personal import PersonalKind
from ..accounts.profile import Account
from ..referee.idempotency import IdempotencyKey
from ..referee.identity import digest

_MAX_REQUESTS: Final = 10
_MAX_KEYS_PER_REQUEST: Final = 5


@dataclass(frozen=True)
class MatchRequest:
    """A request for a quick game, and the table that it has been sent to."""

    fingerprints: Mapping[str, str | None]
    """The hash of each idempotency key that asked for this seat, with its fingerprint."""
    pool_id: str
    game_id: str
    since: int
    """The table's version before the seat was taken."""
    at: datetime

    def has_key(self, key: IdempotencyKey) -> bool:
        return digest(key.secret) in self.fingerprints


@dataclass(frozen=True)
class MatchRequests:
    requests: tuple[MatchRequest, ...] = ()
    """Oldest first. The profile can be waiting or in play only at the last one's table."""


# A profile's latest requests, by which a retry finds its seat.
MATCH_REQUESTS: Final = PersonalKind(
    "matching",
    MatchRequests,
    erased="at once",
    export=lambda _, __, its: [{"game_id": each.game_id, "at": each.at} for each in its.requests],
)


def remember(
    account: Account, request: MatchRequest, key: IdempotencyKey, in_place_of: MatchRequest | None
) -> None:
    """Stores the request as the profile's newest, with this key among its keys."""
    keys = {**request.fingerprints, digest(key.secret): key.fingerprint}
    request = replace(request, fingerprints=dict([*keys.items()][-_MAX_KEYS_PER_REQUEST:]))
    others = (other for other in account.get(MATCH_REQUESTS).requests if other != in_place_of)
    account.put(MATCH_REQUESTS, MatchRequests((*others, request)[-_MAX_REQUESTS:]))
