"""The ways to get a session, and to end them. Each token follows from its request's key."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Final

from meyer_sdk.wire.profiles import LinkCode

from ..apps import App
from ..component import component
from ..referee.applicant import Claim
from ..referee.identity import code_for, digest, read_code, token_for
from ..refusal import Refusal
from ..store.failures import tries
from ..store.records import Record
from ..store.rows import Change
from ..texts.causes import Cause
from ..tombstones import ErasedProfile, key_of
from .accounts import TOKEN_PREFIX, Accounts, profile_id_for
from .stored import LINK, Code, Person, external_key, handle_of

MOST_SESSIONS: Final = 50
MOST_LINK_CODES: Final = 5
LINK_CODE_LIFE: Final = timedelta(minutes=10)

_CODE_LENGTH: Final = 12


@dataclass(frozen=True)
class SignedIn:
    person: Person
    token: str = field(repr=False)
    replayed: bool = False


@component
class Sessions:
    accounts: Accounts
    new_secret: Callable[[], str]

    def create(self, app: App, name: str, claim: Claim, admit: Callable[[], None]) -> SignedIn:
        """`admit` may refuse a profile that is new. A repeat does not ask it."""
        profile_id = profile_id_for(app.id, f"guest {claim.key}")
        for _ in tries():
            person, record = self.accounts.read(profile_id)
            if person:
                if repeat := _repeat(person, claim):
                    return repeat
                break  # Its first session has been ended, and no repeat brings that back.
            admit()
            person, not_erased = self._new(app, profile_id, name)
            if signed_in := self._open(record, person, claim, not_erased):
                return signed_in
        raise Refusal(Cause.SESSION_WRONG)

    def for_user(
        self, app: App, external_id: str, name: str, guest_token: str | None, claim: Claim
    ) -> SignedIn:
        """For the app's own user, whose profile is found, made, or taken over from a guest."""
        new_id = profile_id_for(app.id, f"user {claim.key}")
        for _ in tries():
            tie, changes = self.accounts.records.read(external_key(app.id, external_id)), []
            person: Person | None
            if guest_token is None:
                person, record = self.accounts.read(tie.value or new_id)
            else:
                person, record = self._guest(app, guest_token)
                if tie.value not in (None, person.id) or person.external_id not in (
                    None,
                    external_id,
                ):
                    raise Refusal(Cause.ALREADY_LINKED)
            if person is None:
                person, not_erased = self._new(app, new_id, name)
                changes.append(not_erased)
            elif repeat := _repeat(person, claim):
                return repeat
            elif person.external_id not in (None, external_id):
                raise Refusal(Cause.KEY_REUSED)
            tied = replace(person, external_id=external_id)
            if signed_in := self._open(record, tied, claim, tie.replaced(tied.id), *changes):
                break
        assert signed_in
        return signed_in

    def link_code(self, token: str, claim: Claim) -> tuple[LinkCode, bool]:
        """The code, and whether the request is a repeat."""
        for _ in tries():
            person, record = self.accounts.read_by_token(token)
            text = code_for(person.secret, f"link {claim.key} {person.sign_outs}", _CODE_LENGTH)
            name = _link_name(person.app_id, text)
            if known := person.link_codes.get(name):
                return LinkCode(code=text, expires_at=known.expires_at), True
            code = Code(self.accounts.records.clock() + LINK_CODE_LIFE)
            codes = [*person.link_codes.items(), (name, code)]
            if self.accounts.write(
                record,
                replace(person, link_codes=dict(codes[-MOST_LINK_CODES:])),
                LINK.key(name).put(person.id),
                *(LINK.key(oldest).delete() for oldest, _ in codes[:-MOST_LINK_CODES]),
            ):
                break
        return LinkCode(code=text, expires_at=code.expires_at), False

    def redeem(self, app: App, typed: str, claim: Claim, admit: Callable[[], None]) -> SignedIn:
        """`admit` may refuse a try, right or wrong. A repeat does not ask it."""
        name, records = _link_name(app.id, read_code(typed)), self.accounts.records
        profile_id = records.get(LINK.key(name)) or ""
        for attempt in tries():
            person, record = self.accounts.read(profile_id)
            if person and (repeat := _repeat(person, claim)):
                return repeat
            if attempt == 0:
                admit()
            code = person and person.link_codes.get(name)
            if not person or not code or code.used or code.expires_at <= records.clock():
                break
            codes = {**person.link_codes, name: replace(code, used=True)}
            if signed_in := self._open(record, replace(person, link_codes=codes), claim):
                return signed_in
        raise Refusal(Cause.LINK_CODE_WRONG)

    def end(self, profile_id: str, but: str | None = None) -> None:
        """Ends every link code, and every session but that of this token, which must be live."""
        for _ in tries():
            read = self.accounts.read_by_token(but) if but else self.accounts.read(profile_id)
            person, record = read
            if person is None:
                return
            kept = {digest(but): person.sessions[digest(but)]} if but else {}
            if self.accounts.write(
                record,
                replace(person, sessions=kept, link_codes={}, sign_outs=person.sign_outs + 1),
                *(LINK.key(name).delete() for name in person.link_codes),
            ):
                return

    def _guest(self, app: App, token: str) -> tuple[Person, Record[Person]]:
        person, record = self.accounts.read_by_token(token)
        if person.app_id != app.id:
            raise Refusal(Cause.SESSION_WRONG)
        return person, record

    def _new(self, app: App, profile_id: str, name: str) -> tuple[Person, Change]:
        """A profile to be written, together with the check that it was never erased."""
        tombstone = self.accounts.records.read(key_of(ErasedProfile(profile_id)))
        if tombstone.value:
            raise Refusal(Cause.SESSION_WRONG)
        now = self.accounts.records.clock()
        if expiry := app.expiry_after(now):
            self.accounts.chores.add("expire_profile", handle_of(profile_id), at=expiry)
        return Person(profile_id, app.id, name, now, now, self.new_secret()), tombstone.unchanged()

    def _open(
        self, record: Record[Person], person: Person, claim: Claim, *changes: Change
    ) -> SignedIn | None:
        """None: another writer won."""
        token, records = _token(person, claim), self.accounts.records
        sessions = [*person.sessions.items(), (digest(token), claim.request)][-MOST_SESSIONS:]
        person = replace(person, sessions=dict(sessions), active_at=records.clock())
        return SignedIn(person, token) if self.accounts.write(record, person, *changes) else None


def _token(person: Person, claim: Claim) -> str:
    secret = token_for(claim.key, f"{person.id} {person.sign_outs}")
    return f"{TOKEN_PREFIX}{person.id}.{secret}"


def _repeat(person: Person, claim: Claim) -> SignedIn | None:
    token = _token(person, claim)
    if digest(token) not in person.sessions:
        return None
    if person.sessions[digest(token)] != claim.request:
        raise Refusal(Cause.KEY_REUSED)
    return SignedIn(person, token, replayed=True)


def _link_name(app_id: str, code: str) -> str:
    return digest(f"{app_id} {code}")
