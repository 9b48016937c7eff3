"""A profile's sessions. A token is derived from its request's key, so a retry gets it again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Final, NamedTuple

from ..referee.idempotency import IdempotencyKey
from ..referee.identity import digest, token_for
from ..refusal import Refusal
from ..store.kinds import Kind
from ..store.records import Transaction
from ..texts.causes import Cause
from .personal import PersonalKind
from .profile import Account, find_account

TOKEN_PREFIX: Final = "profile."
MAX_SESSIONS: Final = 50


@dataclass(frozen=True)
class IssuedCode:
    expires_at: datetime
    used: bool = False


@dataclass(frozen=True, repr=False)
class Sessions:
    fingerprints: Mapping[str, str | None] = field(default_factory=dict)
    """By each token's hash, oldest first: the fingerprint of the request that made it."""
    sign_outs: int = 0
    """Mixed into tokens and link codes, so that no retry brings an ended one back."""
    link_codes: Mapping[str, IssuedCode] = field(default_factory=dict)
    """By each code's hash, oldest first."""
    signed_in_at: datetime | None = None


# The hashes of a profile's tokens and link codes.
SESSIONS: Final = PersonalKind(
    "sessions",
    Sessions,
    erased="at once",
    export=lambda _, __, its: [{"count": len(its.fingerprints), "signed_in_at": its.signed_in_at}],
)
# Leads from a link code's hash to its profile's id.
LINK: Final[Kind[str]] = PersonalKind(
    "link",
    str,
    erased="at once",
    export=None,
    find=lambda account, kind: [
        (kind.key(code_hash), account.id) for code_hash in account.get(SESSIONS).link_codes
    ],
)


class SignedIn(NamedTuple):
    account: Account
    token: str
    replayed: bool = False


def profile_id_in(token: str) -> str:
    return token.removeprefix(TOKEN_PREFIX).partition(".")[0]


def authenticate_profile(tx: Transaction, token: str, *prefetch: Kind[Any]) -> Account:
    return unless_banned(authenticate_even_if_banned(tx, token, *prefetch))


def authenticate_even_if_banned(tx: Transaction, token: str, *prefetch: Kind[Any]) -> Account:
    account = find_account(tx, profile_id_in(token), SESSIONS, *prefetch)
    if account is None or digest(token) not in account.get(SESSIONS).fingerprints:
        raise Refusal(Cause.SESSION_WRONG)
    return account


def unless_banned(account: Account) -> Account:
    if account.profile.banned:
        raise Refusal(Cause.BANNED)
    return account


def open_session(account: Account, key: IdempotencyKey) -> SignedIn:
    unless_banned(account)
    sessions, token = account.get(SESSIONS), _token(account, key)
    newest = [*sessions.fingerprints.items(), (digest(token), key.fingerprint)][-MAX_SESSIONS:]
    now = account.tx.records.clock()
    account.put(SESSIONS, replace(sessions, fingerprints=dict(newest), signed_in_at=now))
    return SignedIn(account, token)


def session_opened_by(account: Account, key: IdempotencyKey) -> SignedIn | None:
    """Finds the session that an earlier try of this request opened, if it is still live."""
    fingerprints, token = account.get(SESSIONS).fingerprints, _token(account, key)
    if digest(token) not in fingerprints:
        return None
    if fingerprints[digest(token)] != key.fingerprint:
        raise Refusal(Cause.KEY_REUSED)
    return SignedIn(account, token, replayed=True)


def end_sessions(account: Account, keep_token: str | None = None) -> bool:
    """Ends all link codes, and all sessions but this token's. Returns whether any session ended."""
    sessions = account.get(SESSIONS)
    for code_hash in sessions.link_codes:
        account.tx.delete(LINK.key(code_hash))
    kept = {
        h: f for h, f in sessions.fingerprints.items() if keep_token and h == digest(keep_token)
    }
    ended = replace(sessions, fingerprints=kept, link_codes={}, sign_outs=sessions.sign_outs + 1)
    account.put(SESSIONS, ended)
    return kept != sessions.fingerprints


def _token(account: Account, key: IdempotencyKey) -> str:
    secret = token_for(key.secret, f"{account.id} {account.get(SESSIONS).sign_outs}")
    return f"{TOKEN_PREFIX}{account.id}.{secret}"
