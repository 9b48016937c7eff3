"""What has been erased or deleted, so that no retry or restore brings it back. No names."""

from dataclasses import dataclass
from typing import Final

from .store.kinds import Key, Kind
from .store.records import Records


@dataclass(frozen=True)
class ErasedProfile:
    profile_id: str
    token_hashes: tuple[str, ...] = ()
    """Of the sessions that the erasure ended. Only these can repeat it."""


@dataclass(frozen=True)
class ErasedSeat:
    game_id: str
    seat: int
    joined: int
    """The version in which it was taken. A restored lobby may give the number to someone else."""


@dataclass(frozen=True)
class DeletedGame:
    deleted_id: str


Tombstone = ErasedProfile | ErasedSeat | DeletedGame

# Format 2 adds `token_hashes`, of which an older tombstone has none.
TOMBSTONE: Final[Kind[Tombstone]] = Kind("erasure", Tombstone, upgrades=(lambda stored: {},))


def tombstone_key(tombstone: Tombstone) -> Key[Tombstone]:
    ids = (str(value) for name, value in vars(tombstone).items() if name != "token_hashes")
    # An id can come from a request, and DynamoDB refuses a key that is empty or too long.
    return TOMBSTONE.key("all", " ".join(ids)[:64] or "-")


def put_tombstone(records: Records, tombstone: Tombstone) -> None:
    records.put(tombstone_key(tombstone), tombstone)


def copy_tombstones(from_records: Records, to_records: Records) -> None:
    for _, tombstone in from_records.each(TOMBSTONE, "all"):
        put_tombstone(to_records, tombstone)
