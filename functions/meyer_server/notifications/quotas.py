"""How often others may light up a player's screen. Profiles are free to make, so it is bounded."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from ..referee.identity import digest
from ..store.kinds import Kind
from ..store.records import Records, Transaction
from .pending import Pending

_DAY: Final = timedelta(days=1)


@dataclass(frozen=True)
class _Use:
    pending_id: str
    at: datetime


# When a profile was told of requests and invitations: for a day, or 30 for an invitation's game.
_QUOTA: Final = Kind("quota", tuple[_Use, ...], transient=True)


class _Quota(NamedTuple):
    name: str
    most: int
    period: timedelta


def use_quotas(records: Records, pending: Pending) -> bool:
    """Counts a notification, once however often it is tried. Returns False past a limit."""
    now = records.clock()

    def work(tx: Transaction) -> bool:
        keys = {
            quota: _QUOTA.key(digest(f"{pending.to} {pending.type} {quota.name}"))
            for quota in _quotas(pending)
        }
        tx.prefetch(*keys.values())
        uses = {
            quota: [use for use in tx.get(key) or () if now < use.at + quota.period]
            for quota, key in keys.items()
        }
        if any(use.pending_id == pending.id for found in uses.values() for use in found):
            return True
        if any(len(found) >= quota.most for quota, found in uses.items()):
            return False
        for quota, key in keys.items():
            tx.put(key, (*uses[quota], _Use(pending.id, now)), now + quota.period)
        return True

    return records.transact(work)


def _quotas(pending: Pending) -> list[_Quota]:
    friend = f"from {pending.friend_id}"
    if pending.type == "friend_request":
        return [_Quota(friend, 1, _DAY), _Quota("in all", 5, _DAY)]
    if pending.type == "invitation":
        return [_Quota(f"to {pending.game_id}", 1, 30 * _DAY), _Quota(friend, 10, _DAY)]
    return []
