"""Everything that a caller can ask a table to do."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from meyer_sdk import BotLevel, Move

from ..component import component
from ..games.chance import Source
from ..refusal import Refusal
from ..store.failures import Unavailable
from ..table import leaving, lobby, lobby_changes, presence
from ..table.draft import Draft
from ..table.play import move_in_person
from ..table.private_events import TokenIssued
from ..table.state import Table, TableConfig
from ..table.timers import fire_if_overdue, is_overdue
from ..texts.causes import Cause
from .applicant import Applicant, Claim, ProfileApplicant
from .idempotency import (
    change_once,
    change_request,
    check_is_timely,
    check_seat_is_new,
    move_request,
)
from .identity import authenticate, digest, holder, viewer
from .ledger import Ledger
from .opening import open_table
from .receipt import Receipt
from .rematch import discard_unlinked


@component
class Referee:
    """Each call takes the version that was last read, and reads again only if it loses a race."""

    ledger: Ledger

    def create(
        self,
        config: TableConfig,
        source: Source,
        host: Applicant,
        claim: Claim,
        admit: Callable[[], None],
    ) -> Receipt:
        """`admit` may refuse a game that is new. A repeat does not ask it."""

        def seat_host(draft: Draft) -> None:
            admit()
            host.sit(draft)

        return open_table(self.ledger, config, source, claim, host, seat_host)

    def join(self, table: Table, applicant: Applicant, claim: Claim) -> Receipt:
        old_seat = self._seat_before_rematch(table, applicant)

        def command(draft: Draft) -> None:
            check_seat_is_new(self.ledger, draft.table, applicant, claim)
            if draft.table.config.quick:
                raise Refusal(Cause.QUICK_TABLE)
            applicant.sit(draft, None if old_seat in draft.table.players else old_seat)

        return applicant.receipt(*change_once(self.ledger, table, command, claim.request))

    def add_bot(
        self, table: Table, token: str, level: BotLevel, name: str | None, claim: Claim
    ) -> Receipt:
        # Its token only marks the seat as the key's. No token ever opens a bot's seat.
        mark = Applicant("", claim.key)

        def command(draft: Draft, caller: int) -> None:
            lobby.require_host(draft.table, caller)
            check_seat_is_new(self.ledger, draft.table, mark, claim)
            seat = lobby.sit_down(draft, name, bot=level)
            draft.record(TokenIssued(seat=seat, token_hash=digest(mark.token(table.id, seat))))

        return self._as_player(table, token, command, claim.request)

    def change_lobby(
        self,
        table: Table,
        token: str,
        expected_version: int,
        options: Mapping[str, Any],
        settings: Mapping[str, Any],
        order: Sequence[int] | None,
    ) -> Receipt:
        request = change_request(token, json.dumps([options, settings, order]), expected_version)

        def command(draft: Draft, seat: int) -> None:
            lobby.require_host(draft.table, seat)
            check_is_timely(self.ledger, draft.table, seat, None, expected_version, request)
            lobby_changes.change(draft, seat, options, settings, order)

        return self._as_player(table, token, command, request)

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
        request = move_request(token, move, expected_version)

        def command(draft: Draft, seat: int) -> None:
            check_is_timely(self.ledger, draft.table, seat, move, expected_version, request)
            move_in_person(draft, seat, move)

        return self._as_player(table, token, command, request)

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
    ) -> None:
        def command(draft: Draft) -> None:
            caller = holder(draft.table, token)
            if not (caller and caller.left and caller.seat == seat):
                draft.caused_by = authenticate(draft.table, token)
                leaving.leave(draft, draft.caused_by, seat, to_erase=erase)
                if only_in_lobby and draft.events and draft.table.play is not None:
                    raise Refusal(Cause.TOO_LATE)
            if erase:
                leaving.erase(draft, seat)

        table = self.ledger.change(table, command).table
        if erase and table.status == "finished":
            discard_unlinked(self.ledger, table, token)

    def erase(self, table: Table, seat: int, *, removed: bool = False) -> None:
        self.ledger.change(table, partial(leaving.erase, seat=seat, removed=removed))

    def erase_profile(self, table: Table, profile_id: str) -> None:
        def command(draft: Draft) -> None:
            while player := draft.table.profiles.get(profile_id):
                leaving.erase(draft, player.seat)

        self.ledger.change(table, command)

    def read(self, table: Table, token: str | None) -> tuple[Table, int | None]:
        """The game and the reader's seat. Fires an overdue timer, in case it was lost."""
        if is_overdue(table, self.ledger.clock()):
            viewer(table, token)  # A refused reader changes nothing.
            with suppress(Unavailable):  # What is stored is still true.
                table = self.wake(table)
        return table, viewer(table, token)

    def wake(self, table: Table) -> Table:
        """Fires this version's timer if it is due, unless someone else moves the game first."""
        commit = self.ledger.try_change(table, fire_if_overdue, None)
        return commit.table if commit else self.ledger.newest(table.id)

    def _as_player(
        self,
        table: Table,
        token: str,
        command: Callable[[Draft, int], None],
        request: str | None = None,
    ) -> Receipt:
        def checked(draft: Draft) -> None:
            draft.caused_by = authenticate(draft.table, token)
            command(draft, draft.caused_by)

        commit, replayed = change_once(self.ledger, table, checked, request)
        return Receipt(commit, token, replayed)

    def _seat_before_rematch(self, table: Table, applicant: Applicant) -> int | None:
        previous_id = table.config.previous_id
        if previous_id and isinstance(applicant, ProfileApplicant):
            previous = self.ledger.find(previous_id)
            player = previous and applicant.occupant(previous)
            return player.seat if player and player.is_person else None
        return None
