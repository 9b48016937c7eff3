"""An app's best profiles. Each has a record whose name sorts it, so the list is one query."""

from dataclasses import dataclass
from typing import Final

from meyer_sdk.wire.profiles import Leaderboard, LeaderboardEntry

from ..store.records import Key, Kind, Records
from ..store.rows import Change
from .stored import Person, handle_of

LENGTH: Final = 100
LEAST_RATED_GAMES: Final = 10

_ABOVE_ANY_RATING: Final = 500_000


@dataclass(frozen=True)
class _Leader:
    profile_id: str
    name: str
    rating: int
    rated_games: int


_LEADER: Final = Kind("leaderboard", _Leader)


def leaderboard(records: Records, app_id: str, ruleset: str) -> Leaderboard:
    leaders = list(records.range(_LEADER, f"{app_id} {ruleset}", LENGTH).values())
    ratings = [leader.rating for leader in leaders]
    return Leaderboard(
        entries=[
            LeaderboardEntry(rank=ratings.index(one.rating) + 1, **vars(one)) for one in leaders
        ]
    )


def leaderboard_changes(before: Person | None, after: Person) -> list[Change]:
    """What must be written together with this change to a profile."""
    old, new = _entries(before) if before else {}, _entries(after)
    return [
        *(key.delete() for key in old if key not in new),
        *(key.put(leader) for key, leader in new.items() if old.get(key) != leader),
    ]


def _entries(person: Person) -> dict[Key[_Leader], _Leader]:
    entries = {}
    for ruleset, tally in person.tallies.items() if not (person.banned or person.erased) else ():
        if tally.skill and tally.rated_games >= LEAST_RATED_GAMES:
            name = f"{_ABOVE_ANY_RATING - tally.skill.rating:06} {handle_of(person.id)}"
            leader = _Leader(person.id, person.name, tally.skill.rating, tally.rated_games)
            entries[_LEADER.key(f"{person.app_id} {ruleset}", name)] = leader
    return entries
