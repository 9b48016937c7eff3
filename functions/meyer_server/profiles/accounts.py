"""Finding a profile by its token or its id, and changing it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from meyer_sdk.wire.profiles import Profile, Stats

from ..component import component
from ..jobs import JanitorQueue
from ..referee.identity import code_for, digest
from ..refusal import Refusal
from ..store.failures import tries
from ..store.records import Record, Records
from ..store.rows import Change
from ..texts.causes import Cause
from ..tombstones import ErasedProfile, key_of
from .leaderboard import leaderboard_changes
from .stored import LINK, Person, external_key, profile_key

TOKEN_PREFIX: Final = "profile."


def profile_id_for(app_id: str, key: str) -> str:
    """It ends in a mark of its app, since its tombstone will hold nothing but the id."""
    own_part = code_for(key, f"profile {app_id}", 16)
    return own_part + code_for(app_id, own_part, 4)


def id_in(token: str) -> str:
    return token.removeprefix(TOKEN_PREFIX).partition(".")[0]


def profile_view(person: Person) -> Profile:
    stats = [
        Stats(
            ruleset=ruleset,
            played=tally.played,
            won=tally.won,
            lost=tally.lost,
            rating=tally.skill.rating if tally.skill else None,
            rated_games=tally.rated_games,
        )
        for ruleset, tally in sorted(person.tallies.items())
    ]
    return Profile(id=person.id, name=person.name, created_at=person.created_at, stats=stats)


@component
class Accounts:
    records: Records
    chores: JanitorQueue

    def find(self, profile_id: str) -> Person | None:
        return self.read(profile_id)[0]

    def read(self, profile_id: str) -> tuple[Person | None, Record[Person]]:
        """The profile unless it is erased, and the record that a change to it must replace."""
        record = self.records.read(profile_key(profile_id))
        return record.value if record.value and not record.value.erased else None, record

    def of_app(self, app_id: str, profile_id: str) -> Person:
        """Another app's profile is as unknown as one that was never made."""
        person = self.find(profile_id)
        if person is None or person.app_id != app_id:
            raise Refusal(Cause.NO_SUCH_PROFILE)
        return person

    def authenticate(self, token: str) -> Person:
        return self.read_by_token(token)[0]

    def read_by_token(self, token: str) -> tuple[Person, Record[Person]]:
        person, record = self.read(id_in(token))
        if person is None or digest(token) not in person.sessions:
            raise Refusal(Cause.SESSION_WRONG)
        return person, record

    def write(self, record: Record[Person], person: Person, *changes: Change) -> bool:
        """The one way to write a profile, so the leaderboards never lag. False: a race is lost."""
        leaders = leaderboard_changes(record.value, person)
        return self.records.write(record.replaced(person), *leaders, *changes)

    def change(self, profile_id: str, change: Callable[[Person], Person]) -> Person:
        for _ in tries():
            person, record = self.read(profile_id)
            if person is None:
                raise Refusal(Cause.SESSION_WRONG)
            if (changed := change(person)) == person or self.write(record, changed):
                break
        return changed

    def was_erased_from(self, app_id: str, profile_id: str) -> bool:
        own_part, mark = profile_id[:-4], profile_id[-4:]
        return self.is_erased(profile_id) and mark == code_for(app_id, own_part, 4)

    def is_erased(self, profile_id: str) -> bool:
        return self.records.get(key_of(ErasedProfile(profile_id))) is not None

    def erase(self, profile_id: str) -> None:
        """The chore is queued first, and begins the same way, so a crash here loses nothing."""
        self.chores.add("erase_profile", profile_id)
        self.begin_erasing(profile_id)

    def begin_erasing(self, profile_id: str) -> Person | None:
        """Gives what is left for the janitor."""
        for _ in tries():
            person, record = self.read(profile_id)
            if person is None or self.try_to_begin_erasing(person, record):
                break
        return record.value

    def try_to_begin_erasing(self, person: Person, record: Record[Person]) -> bool:
        """Writes the tombstone, and ends every way in. False: the profile has changed."""
        tombstone, ways_in = ErasedProfile(person.id), [*map(LINK.key, person.link_codes)]
        if person.external_id is not None:
            ways_in.append(external_key(person.app_id, person.external_id))
        left = replace(person, erased=True, name="", sessions={}, link_codes={})
        changes = [key_of(tombstone).put(tombstone), *(key.delete() for key in ways_in)]
        return self.write(record, left, *changes)
