"""The profile record, and the account through which a profile's other records are reached."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Final, TypeVar, cast

from ..component import component
from ..referee.identity import code_for
from ..store.kinds import Key, Kind
from ..store.records import Records, Transaction
from .formats import split_profile

T = TypeVar("T")

SHARDS: Final = "0123456789abcdef"
_MARK_LENGTH: Final = 4


@dataclass(frozen=True, repr=False)
class Profile:
    id: str
    app_id: str
    name: str
    created_at: datetime
    secret: str
    """Its seats' tokens and its link codes are derived from this."""
    external_id: str | None = None
    banned: bool = False
    token_generation: int = 0
    """Raised by a sign-out, which ends the seat tokens of all earlier generations."""
    erased: bool = False
    """Set from the moment of erasure until the janitor has finished, and deletes the record."""


# Who a profile is, and whether it is banned. It lasts until the janitor has erased it.
PROFILE: Final = Kind("profile", Profile, upgrades=(split_profile,))


@component
class Account:
    """One profile's records, inside a transaction that has read the profile itself.

    Each commit checks that the profile is unchanged, so no write lands after its erasure.
    """

    tx: Transaction
    id: str

    @property
    def profile(self) -> Profile:
        return cast(Profile, self.tx.get(profile_key(self.id)))

    def put_profile(self, profile: Profile) -> None:
        self.tx.put(profile_key(self.id), profile)

    def get(self, kind: Kind[T]) -> T:
        """Reads the profile's one record of this kind. Until it is written, it has its defaults."""
        return self.tx.get(kind.key(self.id)) or cast(type[T], kind.shape)()

    def put(self, kind: Kind[T], value: T) -> None:
        self.tx.put(kind.key(self.id), value)


def find_account(tx: Transaction, profile_id: str, *prefetch: Kind[Any]) -> Account | None:
    """Returns None if the profile was never made, or has been erased."""
    if not is_profile_id(profile_id):
        return None
    tx.prefetch(profile_key(profile_id), *(kind.key(profile_id) for kind in prefetch))
    profile = tx.get(profile_key(profile_id))
    return Account(tx, profile_id) if profile and not profile.erased else None


def profiles_by_hash(records: Records, id_hashes: Iterable[str]) -> list[Profile]:
    """Reads many profiles in a few calls to the store, and leaves out those that are erased."""
    profiles = records.get_all([*map(key_by_hash, id_hashes)])
    return [profile for profile in profiles if profile and not profile.erased]


def new_profile_id(app_id: str, secret: str) -> str:
    """Derives an id that ends in a mark of its app, since a tombstone holds only the id."""
    random_part = code_for(secret, f"profile {app_id}", 16)
    return random_part + code_for(app_id, random_part, _MARK_LENGTH)


def is_profile_id(text: str) -> bool:
    """Whether a request's text could be an id, and so is safe as part of a key."""
    return re.fullmatch("[0-9A-Z]{16,20}", text) is not None


def is_id_of_app(profile_id: str, app_id: str) -> bool:
    return profile_id[-_MARK_LENGTH:] == code_for(app_id, profile_id[:-_MARK_LENGTH], _MARK_LENGTH)


def hashed_id(profile_id: str) -> str:
    """Names a profile where its id must not outlive it, as in a job that waits for years."""
    return hashlib.sha256(profile_id.encode(errors="replace")).hexdigest()[:32]


def profile_key(profile_id: str) -> Key[Profile]:
    return key_by_hash(hashed_id(profile_id))


def key_by_hash(id_hash: str) -> Key[Profile]:
    """Profiles are kept in a few shards, so that the janitor can walk through them all."""
    return PROFILE.key(id_hash[0], id_hash)
