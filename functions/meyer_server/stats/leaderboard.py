"""An app's best profiles. Each has a record whose name sorts it, so the list is one query."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final

from meyer_sdk.wire.profiles import Leaderboard, LeaderboardEntry

from ..accounts.personal import PersonalKind
from ..accounts.profile import Account, Profile, hashed_id
from ..store.kinds import Key, Kind
from ..store.records import Records
from .tallies import STATS

LENGTH: Final = 100
MIN_RATED_GAMES: Final = 10

_ABOVE_ANY_RATING: Final = 500_000


@dataclass(frozen=True)
class _Leader:
    profile_id: str
    name: str
    rating: int
    rated_games: int


# A profile's id, name and rating. It is written with the stats, and also goes at a ban.
_LEADER: Final[Kind[_Leader]] = PersonalKind(
    "leaderboard",
    _Leader,
    erased="at once",
    export=None,
    find=lambda account, kind: _entries(account).items(),
)


def leaderboard(records: Records, app_id: str, ruleset: str) -> Leaderboard:
    return _ranked([*records.range(_LEADER, f"{app_id} {ruleset}", LENGTH).values()])


def leaderboard_among(records: Records, profiles: Sequence[Profile], ruleset: str) -> Leaderboard:
    """Ranks those of these profiles that have a rated game, in a few calls to the store."""
    all_stats = records.get_all([STATS.key(profile.id) for profile in profiles])
    leaders = [
        _Leader(profile.id, profile.name, tally.skill.rating, tally.rated_games)
        for profile, stats in zip(profiles, all_stats, strict=True)
        if stats and (tally := stats.tallies.get(ruleset)) and tally.skill and not profile.banned
    ]
    return _ranked(sorted(leaders, key=lambda leader: (-leader.rating, leader.profile_id)))


def _ranked(leaders: Sequence[_Leader]) -> Leaderboard:
    ratings = [leader.rating for leader in leaders]
    return Leaderboard(
        entries=[
            LeaderboardEntry(rank=ratings.index(one.rating) + 1, **vars(one)) for one in leaders
        ]
    )


@contextmanager
def updating_leaderboards(account: Account) -> Iterator[None]:
    """Wraps a change to a profile or its stats, and moves its entries in the same transaction."""
    old = _entries(account)
    yield
    new = _entries(account)
    for key in old:
        if key not in new:
            account.tx.delete(key)
    for key, leader in new.items():
        if old.get(key) != leader:
            account.tx.put(key, leader)


def _entries(account: Account) -> dict[Key[_Leader], _Leader]:
    profile, entries = account.profile, dict[Key[_Leader], _Leader]()
    if profile.banned or profile.erased:
        return entries
    for ruleset, tally in account.get(STATS).tallies.items():
        if tally.skill and tally.rated_games >= MIN_RATED_GAMES:
            name = f"{_ABOVE_ANY_RATING - tally.skill.rating:06} {hashed_id(profile.id)}"
            leader = _Leader(profile.id, profile.name, tally.skill.rating, tally.rated_games)
            entries[_LEADER.key(f"{profile.app_id} {ruleset}", name)] = leader
    return entries
