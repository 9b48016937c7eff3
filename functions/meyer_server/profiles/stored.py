"""What is kept of a profile. `docs/privacy.md` lists it for those who have to answer for it."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Final

from ..rating import Skill
from ..store.records import Key, Kind

SHARDS: Final = "0123456789abcdef"


@dataclass(frozen=True)
class Tally:
    played: int = 0
    won: int = 0
    lost: int = 0
    rated_games: int = 0
    skill: Skill | None = None


@dataclass(frozen=True)
class Code:
    expires_at: datetime
    used: bool = False


@dataclass(frozen=True)
class Ask:
    """A search for a quick game, and the table that it has been sent to."""

    requests: Mapping[str, str | None]
    """The hash of each key that has asked for it, with a digest of the request."""
    pool: str
    game_id: str
    since: int
    """The table's version before the seat was taken."""
    at: datetime


@dataclass(frozen=True, repr=False)
class Person:
    """One record, so that every change to a profile is ordered against its erasure."""

    id: str
    app_id: str
    name: str
    created_at: datetime
    active_at: datetime
    """When it last got a session, or began or ended a game."""
    secret: str
    """Its seats' tokens follow from this."""
    external_id: str | None = None
    banned: bool = False
    erased: bool = False
    """Then only the janitor has any use for the record."""
    sessions: Mapping[str, str | None] = field(default_factory=dict)
    """Each token's hash, oldest first, with a digest of the request that made it."""
    sign_outs: int = 0
    """Is mixed into tokens and codes, so that no repeat brings an ended one back."""
    link_codes: Mapping[str, Code] = field(default_factory=dict)
    """By hash, oldest first."""
    open_games: Mapping[str, int] = field(default_factory=dict)
    """Each game that is not known to be over, with the version in which the seat is taken."""
    asks: tuple[Ask, ...] = ()
    """The last few, oldest first. The profile can be waiting only at the last one's table."""
    finished_games: int = 0
    tallies: Mapping[str, Tally] = field(default_factory=dict)


@dataclass(frozen=True)
class PastSeat:
    """A game that is no longer open for the profile. An erasure finds its games by these."""

    listed_as: str | None = None
    counted: bool = False
    rating_change: int | None = None


@dataclass(frozen=True)
class Finished:
    """An entry of the list of finished games, which is named by its number in that list."""

    game_id: str
    rating_change: int | None = None


PROFILE: Final = Kind("profile", Person)
PAST_SEAT: Final = Kind("seat", PastSeat)
FINISHED: Final = Kind("finished", Finished)
# These two lead from a hash to a profile's id.
LINK: Final = Kind("link", str)
EXTERNAL: Final = Kind("external", str)


def handle_of(profile_id: str) -> str:
    """Names a profile where its id must not linger, as in a chore that waits for years."""
    return hashlib.sha256(profile_id.encode(errors="replace")).hexdigest()[:32]


def key_by_handle(handle: str) -> Key[Person]:
    """In a few groups, so that a sweep can walk through all profiles."""
    return PROFILE.key(handle[0], handle)


def profile_key(profile_id: str) -> Key[Person]:
    return key_by_handle(handle_of(profile_id))


def external_key(app_id: str, external_id: str) -> Key[str]:
    return EXTERNAL.key(handle_of(f"{app_id} {external_id}"))
