"""Everything that a seated player, or a backend, can ask of a table."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any, Final

from meyer_sdk import BotLevel, Move

from ..component import component
from ..refusal import Refusal
from ..store.failures import Conflict, Unavailable
from ..table import leaving, lobby, lobby_changes, presence
from ..table.draft import Draft
from ..table.play import apply_player_move
from ..table.private_events import TokenIssued
from ..table.state import Table
from ..table.timers import fire_if_overdue, is_overdue
from ..texts.causes import Cause
from .applicant import Applicant
from .idempotency import (
    AlreadyApplied,
    IdempotencyKey,
    change_fingerprint,
    check_expected_version,
    check_seat_is_new,
    move_fingerprint,
)
from .identity import authenticate, digest, holder, viewer
from .ledger import Ledger
from .receipt import Receipt

# A table with only bots in play waits for its share of the server, and reading must not hurry it.
_PATIENCE_WITH_BOTS: Final = timedelta(minutes=1)


@component
class Referee:
    """Each call takes the version that was last read, and reads again only if it loses a race."""

    ledger: Ledger

    def add_bot(
        self, table: Table, token: str, level: BotLevel, name: str | None, key: IdempotencyKey
    ) -> Receipt:
        # The seat's token only lets a retry find the seat. It never authenticates a bot.
        bot = Applicant("", key.secret)

        def command(draft: Draft, caller: int) -> None:
            lobby.require_host(draft.table, caller)
            check_seat_is_new(self.ledger, draft.table, bot, key)
            seat = lobby.sit_down(draft, name, bot=level)
            draft.record(TokenIssued(seat=seat, token_hash=digest(bot.token(table.id, seat))))

        return self._as_player(table, token, command, key.fingerprint)

    def change_lobby(
        self,
        table: Table,
        token: str,
        expected_version: int,
        options: Mapping[str, Any],
        settings: Mapping[str, Any],
        order: Sequence[int] | None,
    ) -> Receipt:
        fingerprint = change_fingerprint(
            token, json.dumps([options, settings, order]), expected_version
        )

        def command(draft: Draft, seat: int) -> None:
            lobby.require_host(draft.table, seat)
            check_expected_version(
                self.ledger, draft.table, seat, None, expected_version, fingerprint
            )
            lobby_changes.change(draft, seat, options, settings, order)

        return self._as_player(table, token, command, fingerprint)

    def start(
        self,
        table: Table,
        token: str,
        order: Sequence[int] | None,
        first_seat: int | None,
        seed: str | None,
    ) -> Receipt:
        command = partial(lobby.start_on_request, order=order, first_seat=first_seat, seed=seed)
        return self._as_player(table, token, command)

    def move(self, table: Table, token: str, move: Move, expected_version: int) -> Receipt:
        """Fires no overdue timer, so a late move counts if it reaches the log first."""
        fingerprint = move_fingerprint(token, move, expected_version)

        def command(draft: Draft, seat: int) -> None:
            check_expected_version(
                self.ledger, draft.table, seat, move, expected_version, fingerprint
            )
            apply_player_move(draft, seat, move)

        return self._as_player(table, token, command, fingerprint)

    def set_away(self, table: Table, token: str, seat: int, away: bool) -> Receipt:
        return self._as_player(table, token, partial(presence.set_away, seat=seat, away=away))

    def leave(
        self,
        table: Table,
        token: str,
        seat: int,
        *,
        erase: bool = False,
        only_in_lobby: bool = False,
    ) -> Table:
        def command(draft: Draft) -> None:
            caller = holder(draft.table, token)
            if not (caller and caller.left and caller.seat == seat):
                draft.caused_by = authenticate(draft.table, token)
                leaving.leave(draft, draft.caused_by, seat, to_erase=erase)
                if only_in_lobby and draft.events and draft.table.play is not None:
                    raise Refusal(Cause.TOO_LATE)
            if erase:
                leaving.erase(draft, seat)

        return self.ledger.change(table, command).table

    def erase(self, table: Table, seat: int, *, removed: bool = False) -> None:
        self.ledger.change(table, partial(leaving.erase, seat=seat, removed=removed))

    def erase_seats_of(self, table: Table, profile_id: str) -> None:
        self.ledger.change(table, partial(leaving.erase_profile_seats, profile_id=profile_id))

    def read(self, table: Table, token: str | None) -> tuple[Table, int | None]:
        """Returns the game and the reader's seat. Fires an overdue timer, in case it was lost."""
        now = self.ledger.clock()
        if is_overdue(table, now) and (
            not table.only_bots_play or is_overdue(table, now - _PATIENCE_WITH_BOTS)
        ):
            viewer(table, token)  # A refused reader changes nothing.
            with suppress(Unavailable):  # What is stored is still true.
                table = self.wake(table)
        return table, viewer(table, token)

    def wake(self, table: Table) -> Table:
        """Fires this version's timer if it is due, unless someone else moves the game first."""
        try:
            return self.ledger.append(self.ledger.decide(table, fire_if_overdue)).table
        except Conflict:
            return self.ledger.newest(table.id)

    def _as_player(
        self,
        table: Table,
        token: str,
        command: Callable[[Draft, int], None],
        fingerprint: str | None = None,
    ) -> Receipt:
        def checked(draft: Draft) -> None:
            draft.caused_by = authenticate(draft.table, token)
            command(draft, draft.caused_by)

        try:
            return Receipt(self.ledger.change(table, checked, fingerprint), token)
        except AlreadyApplied as first:
            return Receipt(first.commit, token, replayed=True)
