"""What has been erased or deleted, so that a restore can apply it again. It holds only ids."""

from dataclasses import dataclass
from typing import Final

from .store.records import Key, Kind, Records

_PAGE: Final = 25


@dataclass(frozen=True)
class ErasedProfile:
    """A profile's tombstone."""

    profile_id: str


@dataclass(frozen=True)
class ErasedSeat:
    game_id: str
    seat: int
    joined: int
    """A restored lobby may give the number to someone else."""


@dataclass(frozen=True)
class DeletedGame:
    deleted_id: str


Erasure = ErasedProfile | ErasedSeat | DeletedGame

_ERASURE: Final[Kind[Erasure]] = Kind("erasure", Erasure)


def key_of(erasure: Erasure) -> Key[Erasure]:
    # An id can come from a request, and a name has limits.
    return _ERASURE.key("all", " ".join(map(str, vars(erasure).values()))[:64] or "-")


def keep(records: Records, erasure: Erasure) -> None:
    records.write(key_of(erasure).put(erasure))


def erasures_after(records: Records, name: str) -> dict[str, Erasure]:
    return records.range(_ERASURE, "all", _PAGE, after=name)


def copy_erasures(from_records: Records, to_records: Records) -> None:
    last = ""
    while page := erasures_after(from_records, last):
        for erasure in page.values():
            keep(to_records, erasure)
        last = max(page)
