"""Recognising a request that has landed before, from the log alone."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache, partial

from meyer_sdk import Move

from ..table.commit import Commit
from ..table.refusal import Refusal, invalid
from ..table.state import Table
from ..table.view import game_view
from ..texts.causes import Cause
from ..texts.fields import VERSION_NOT_REACHED
from .applicant import Applicant, Claim, Member
from .identity import digest
from .ledger import Command, Ledger


class Repeated(Exception):
    """The request has landed before, in this commit."""

    def __init__(self, commit: Commit) -> None:
        super().__init__()
        self.commit = commit


def change_once(
    ledger: Ledger, table: Table, command: Command, request: str | None = None
) -> tuple[Commit, bool]:
    """Runs a command that may find its request to be a repeat, and says whether it did."""
    try:
        return ledger.change(table, command, request), False
    except Repeated as first:
        return first.commit, True


def move_request(token: str, move: Move, expected_version: int) -> str:
    return digest(f"move {token} {expected_version} {move.model_dump_json()}")


def check_seat_is_new(ledger: Ledger, table: Table, applicant: Applicant, claim: Claim) -> None:
    """Raises if the applicant has taken a seat here before, and may not take another."""
    if not (player := applicant.occupant(table)):
        return
    if not isinstance(applicant, Member):
        first = ledger.at(table, player.joined)
        raise Repeated(first) if claim.made(first) or player.erased else Refusal(Cause.KEY_REUSED)
    for seat in reversed(applicant.seats_at(table)) if claim.request else ():
        if claim.made(first := ledger.at(table, seat.joined)):
            raise Repeated(first)
    if player.is_person:
        raise Repeated(Commit(table))
    if player.removed:
        raise Refusal(Cause.WAS_REMOVED)


def change_request(token: str, change: str, expected_version: int) -> str:
    return digest(f"change {token} {expected_version} {change}")


def check_is_timely(
    ledger: Ledger, table: Table, seat: int, move: Move | None, expected_version: int, request: str
) -> None:
    """Raises unless a move, or a change to the lobby, is new and its version still holds for it."""
    if expected_version > table.version:
        raise invalid("/expected_version", VERSION_NOT_REACHED)
    if table.played <= expected_version:
        return  # Nor can it be a repeat, since landing changes the play.

    chosen_from, following = ledger.after(table, expected_version - 1, 2)
    window = _window(chosen_from.table, seat, move)

    def holds(later: Table) -> bool:
        unplayed = later.played <= expected_version
        return unplayed or (window is not None and _window(later, seat, move) == window)

    if holds(table):
        return
    # A move that has landed holds no more, so only the first version that spoils it can be its own.
    first = _first_where(lambda later: not holds(later), ledger, following, table)
    if first.request == request:
        raise Repeated(first)
    raise Refusal(
        Cause.VERSION_CONFLICT if move else Cause.LOBBY_CHANGED, game=game_view(table, seat)
    )


def _window(table: Table, seat: int, move: Move | None) -> int | None:
    window = table.rules.window(table.play, move) if move and table.turn else None
    is_open = window is not None and move in table.rules.legal_moves(table.play, seat)
    return window if is_open else None


def _first_where(
    is_so: Callable[[Table], bool], ledger: Ledger, start: Commit, end: Table
) -> Commit:
    """It is so at `end`, and stays so once it is. Mostly it is so at once; else 14 reads tell."""
    if is_so(start.table):
        return start
    at = cache(partial(ledger.at, end))
    versions = range(start.table.version + 1, end.version + 1)
    return at(versions[bisect_left(versions, True, key=lambda version: is_so(at(version).table))])
