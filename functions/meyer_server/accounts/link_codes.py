"""Link codes, with which a signed-in device lets another one sign in."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import cache
from typing import Final

from meyer_sdk.wire.profiles import LinkCode

from ..referee.idempotency import IdempotencyKey
from ..referee.identity import code_for, digest
from ..refusal import Refusal
from ..store.records import Records, Transaction
from ..texts.causes import Cause
from ..texts.typed import read_code
from .profile import Account, find_account
from .sessions import LINK, SESSIONS, IssuedCode, SignedIn, open_session, session_opened_by

MAX_LINK_CODES: Final = 5
_LIFETIME: Final = timedelta(minutes=10)
_LENGTH: Final = 12


def issue_link_code(account: Account, key: IdempotencyKey) -> tuple[LinkCode, bool]:
    """Returns the code, and whether the request is a retry."""
    profile, sessions = account.profile, account.get(SESSIONS)
    text = code_for(profile.secret, f"link {key.secret} {sessions.sign_outs}", _LENGTH)
    code_hash = _hash(profile.app_id, text)
    if known := sessions.link_codes.get(code_hash):
        return LinkCode(code=text, expires_at=known.expires_at), True

    code = IssuedCode(account.tx.records.clock() + _LIFETIME)
    codes = [*sessions.link_codes.items(), (code_hash, code)]
    account.put(SESSIONS, replace(sessions, link_codes=dict(codes[-MAX_LINK_CODES:])))
    account.tx.put(LINK.key(code_hash), account.id)
    for oldest, _ in codes[:-MAX_LINK_CODES]:
        account.tx.delete(LINK.key(oldest))
    return LinkCode(code=text, expires_at=code.expires_at), False


def redeem_link_code(
    records: Records, app_id: str, typed: str, key: IdempotencyKey, admit: Callable[[], None]
) -> SignedIn:
    """Opens a session. `admit` rate-limits every guess, right or wrong, but not a retry."""
    code_hash, admit_once = _hash(app_id, read_code(typed)), cache(admit)
    profile_id = records.get(LINK.key(code_hash))

    def work(tx: Transaction) -> SignedIn:
        account = find_account(tx, profile_id, SESSIONS) if profile_id else None
        if account and (earlier := session_opened_by(account, key)):
            return earlier
        admit_once()
        code = account.get(SESSIONS).link_codes.get(code_hash) if account else None
        if not account or not code or code.used or code.expires_at <= records.clock():
            raise Refusal(Cause.LINK_CODE_WRONG)
        sessions = account.get(SESSIONS)
        codes = {**sessions.link_codes, code_hash: replace(code, used=True)}
        account.put(SESSIONS, replace(sessions, link_codes=codes))
        return open_session(account, key)

    return records.transact(work)


def _hash(app_id: str, code: str) -> str:
    return digest(f"{app_id} {code}")
