"""Recognising the retry of a request that has already been applied, from the log alone."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from meyer_sdk import Move

from ..refusal import Refusal, invalid
from ..table.commit import Commit
from ..table.erasure import KEYED_DIGEST_PREFIX
from ..table.state import Table
from ..table.view import game_view
from ..texts.causes import Cause
from ..texts.fields import VERSION_NOT_REACHED
from .applicant import Applicant, ProfileApplicant
from .identity import base_of, digest
from .ledger import Ledger


@dataclass(frozen=True, repr=False)
class IdempotencyKey:
    """The secret that a request shares with its retries, and what the request asks for."""

    secret: str
    request: str | None = None

    @property
    def fingerprint(self) -> str | None:
        """The stored hash of the request. It is keyed, so a name cannot be guessed from it."""
        return self.request and KEYED_DIGEST_PREFIX + digest(f"{self.secret} {self.request}")

    def made(self, commit: Commit) -> bool:
        """Whether this request wrote that version. Release 1.0 stored the hash without the key."""
        return commit.request in (self.fingerprint, self.request and digest(self.request))


class AlreadyApplied(Exception):
    """The request is a retry, and this version answers it."""

    def __init__(self, commit: Commit) -> None:
        super().__init__()
        self.commit = commit


def move_fingerprint(token: str, move: Move, expected_version: int) -> str:
    return digest(f"move {base_of(token)} {expected_version} {move.model_dump_json()}")


def change_fingerprint(token: str, change: str, expected_version: int) -> str:
    return digest(f"change {base_of(token)} {expected_version} {change}")


def check_seat_is_new(
    ledger: Ledger, table: Table, applicant: Applicant, key: IdempotencyKey
) -> None:
    """Raises if the applicant has taken a seat here before, and may not take another."""
    if not (player := applicant.occupant(table)):
        return
    if not isinstance(applicant, ProfileApplicant):
        first = ledger.at(table, player.joined)
        is_retry = key.made(first) or player.erased
        raise AlreadyApplied(first) if is_retry else Refusal(Cause.KEY_REUSED)
    for seat in reversed(applicant.seats_at(table)) if key.fingerprint else ():
        if key.made(first := ledger.at(table, seat.joined)):
            raise AlreadyApplied(first)
    if player.is_person:
        raise AlreadyApplied(Commit(table))
    if player.removed:
        raise Refusal(Cause.WAS_REMOVED)


def check_expected_version(
    ledger: Ledger, table: Table, seat: int, move: Move | None, expected: int, fingerprint: str
) -> None:
    """Raises if a move, or a change to the lobby, is stale or has already been applied."""
    if expected > table.version:
        raise invalid("/expected_version", VERSION_NOT_REACHED)
    if table.played <= expected:
        return  # It is no retry either, since applying it would have changed the play.

    chosen_from, following = ledger.after(table, expected - 1, 2)
    window = _window(chosen_from.table, seat, move)

    def is_stale(later: Table) -> bool:
        in_same_window = window is not None and _window(later, seat, move) == window
        return later.played > expected and not in_same_window

    if not is_stale(table):
        return
    # Applying a move makes it stale, so if it was applied, that was in the first stale version.
    first = _first_where(is_stale, ledger, following, table)
    if first.request == fingerprint:
        raise AlreadyApplied(first)
    cause = Cause.VERSION_CONFLICT if move else Cause.LOBBY_CHANGED
    raise Refusal(cause, game=partial(game_view, table, seat))


def _window(table: Table, seat: int, move: Move | None) -> int | None:
    """Identifies the stretch of play, such as a pile, during which this move stays valid."""
    window = table.rules.window(table.play, move) if move and table.turn else None
    is_open = window is not None and move in table.rules.legal_moves(table.play, seat)
    return window if is_open else None


def _first_where(
    is_true: Callable[[Table], bool], ledger: Ledger, start: Commit, end: Table
) -> Commit:
    """Bisects, in at most 14 reads, for where a condition that holds at `end` became true."""
    if is_true(start.table):
        return start
    at = cache(partial(ledger.at, end))
    versions = range(start.table.version + 1, end.version + 1)
    return at(versions[bisect_left(versions, True, key=lambda number: is_true(at(number).table))])
