"""Whom each profile has blocked.

Only the blocker has a record, so being blocked by many costs nothing. It holds hashes of ids, so
nothing is left in it of a profile that is erased.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Final

from .accounts.personal import PersonalKind
from .accounts.profile import Account, Profile, hashed_id, profile_key, profiles_by_hash
from .refusal import Refusal
from .store.records import Records
from .texts.causes import Cause

MAX_BLOCKS: Final = 200


@dataclass(frozen=True)
class Blocks:
    id_hashes: tuple[str, ...] = ()
    """The latest first."""

    def __contains__(self, profile_id: str) -> bool:
        return hashed_id(profile_id) in self.id_hashes


# The hashes of the ids that a profile has blocked.
BLOCKS: Final = PersonalKind(
    "blocks",
    Blocks,
    erased="at once",
    export=lambda account, *_: [{"profile_id": profile.id} for profile in blocked_by(account)],
)


def blocked_by(account: Account) -> list[Profile]:
    return profiles_by_hash(account.tx.records, account.get(BLOCKS).id_hashes)


def add_block(account: Account, other_id: str) -> None:
    hashes = account.get(BLOCKS).id_hashes
    if hashed_id(other_id) in hashes:
        return
    if len(hashes) >= MAX_BLOCKS:  # Those who have been erased make room.
        hashes = tuple(hashed_id(profile.id) for profile in blocked_by(account))
    if len(hashes) >= MAX_BLOCKS:
        raise Refusal(Cause.TOO_MANY_BLOCKS)
    account.put(BLOCKS, Blocks((hashed_id(other_id), *hashes)))


def remove_block(account: Account, other_id: str) -> None:
    kept = (each for each in account.get(BLOCKS).id_hashes if each != hashed_id(other_id))
    account.put(BLOCKS, Blocks(tuple(kept)))


def may_meet(records: Records, profile_ids: Collection[str]) -> bool:
    """Whether none of these is banned or has blocked another. It takes one call to the store."""
    tx = records.begin()
    tx.prefetch(*map(profile_key, profile_ids), *map(BLOCKS.key, profile_ids))
    if any(profile and profile.banned for profile in map(tx.get, map(profile_key, profile_ids))):
        return False
    all_blocks = filter(None, map(tx.get, map(BLOCKS.key, profile_ids)))
    return not any(other in blocks for blocks in all_blocks for other in profile_ids)
