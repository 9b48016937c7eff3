"""Everything that a caller can ask a table to do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count

from meyer_sdk import BotLevel, Move
from meyer_sdk._wire.derivation import commitment_to
from meyer_sdk.events import GameCreated, RematchCreated

from ..rules.chance import Source
from ..texts.causes import Cause
from . import lobby, presence
from .commit import Commit
from .draft import Draft
from .evolve import founded
from .identity import authenticate, game_id_for, holder, token_for, viewer
from .ledger import Command, Ledger
from .play import move_in_person
from .private_events import Founded
from .refusal import Refusal, require_status
from .repeats import Repeated, check_move_is_timely, check_seat_is_new, move_request
from .state import Charter, Table
from .timers import fire_if_overdue, is_overdue


@dataclass(frozen=True)
class Claim:
    """A request for a seat: the secret key that a repeat will share, and a digest of the rest."""

    key: str = field(repr=False)
    request: str | None = None


@dataclass(frozen=True)
class Receipt:
    """What came of a request, and for whom."""

    commit: Commit
    token: str = field(repr=False)
    replayed: bool = False

    @property
    def seat(self) -> int:
        return authenticate(self.commit.table, self.token)


@dataclass(frozen=True)
class Referee:
    ledger: Ledger

    def create(
        self,
        charter: Charter,
        source: Source,
        name: str,
        claim: Claim,
        admit: Callable[[], None] = lambda: None,
    ) -> Receipt:
        """`admit` may refuse a game that is new. A repeat does not ask it."""

        def seat_host(draft: Draft, token: str) -> None:
            admit()
            lobby.sit_down(draft, name, token=token)

        return self._open(charter, source, claim, seat_host)

    def join(self, game_id: str, name: str, seed: str | None, claim: Claim) -> Receipt:
        token = token_for(claim.key, game_id)

        def command(draft: Draft) -> None:
            check_seat_is_new(self.ledger, draft.table, token, claim.request)
            lobby.sit_down(draft, name, token=token, seed=seed)

        return self._change(game_id, token, command, claim.request)

    def add_bot(
        self, game_id: str, token: str, level: BotLevel, name: str | None, claim: Claim
    ) -> Receipt:
        # This only marks the seat as the key's. No token ever opens a bot's seat.
        mark = token_for(claim.key, game_id)

        def command(draft: Draft) -> None:
            lobby.require_host(draft.table, authenticate(draft.table, token))
            check_seat_is_new(self.ledger, draft.table, mark, claim.request)
            lobby.sit_down(draft, name, token=mark, bot=level)

        return self._change(game_id, token, command, claim.request)

    def start(
        self,
        game_id: str,
        token: str,
        order: Sequence[int] | None = None,
        first_seat: int | None = None,
        seed: str | None = None,
    ) -> Receipt:
        def command(draft: Draft) -> None:
            lobby.start(draft, authenticate(draft.table, token), order, first_seat, seed)

        return self._change(game_id, token, command)

    def move(self, game_id: str, token: str, move: Move, expected_version: int) -> Receipt:
        request = move_request(token, move, expected_version)

        def command(draft: Draft) -> None:
            seat = authenticate(draft.table, token)
            check_move_is_timely(self.ledger, draft.table, seat, move, expected_version, request)
            move_in_person(draft, seat, move)

        return self._change(game_id, token, command, request)

    def set_away(self, game_id: str, token: str, seat: int, away: bool) -> Receipt:
        def command(draft: Draft) -> None:
            presence.set_away(draft, authenticate(draft.table, token), seat, away)

        return self._change(game_id, token, command)

    def leave(self, game_id: str, token: str, seat: int) -> None:
        def command(draft: Draft) -> None:
            caller = holder(draft.table, token)
            if not (caller and caller.left and caller.seat == seat):
                presence.leave(draft, authenticate(draft.table, token), seat)

        self.ledger.change(game_id, command)

    def rematch(self, game_id: str, token: str, seed: str | None) -> Receipt:
        old = self.ledger.newest(game_id)
        me = old.players[authenticate(old, token)]
        require_status(old, "finished")

        def return_to_seat(draft: Draft, new_token: str) -> None:
            if seated := holder(draft.table, new_token):
                raise Refusal(Cause.LEFT_REMATCH) if seated.left else Repeated(Commit(draft.table))
            if draft.table.status == "finished":
                raise Refusal(Cause.REMATCH_OVER)
            lobby.sit_down(draft, me.name, token=new_token, seed=seed, seat=me.seat)

        rematch_id = old.rematch_id
        if rematch_id is None:
            # Created first and linked second. Whoever loses that race joins the winner's.
            mine = self._open_rematch(old, token, return_to_seat)
            rematch_id = self._link(old.id, me.seat, mine.commit.table.id)
            if rematch_id == mine.commit.table.id:
                return mine
        new_token = token_for(token, rematch_id)
        return self._change(rematch_id, new_token, lambda draft: return_to_seat(draft, new_token))

    def read(self, game_id: str, token: str | None) -> tuple[Table, int | None]:
        """The newest version and the reader's seat. Fires an overdue timer, in case it was lost."""
        table = self.ledger.newest(game_id)
        if is_overdue(table, self.ledger.clock()):
            viewer(table, token)  # A refused reader changes nothing.
            table = self.wake(table)
        return table, viewer(table, token)

    def wake(self, table: Table) -> Table:
        """Fires this version's timer if it is due, unless someone else moves the game first."""
        commit = self.ledger.try_change(table, fire_if_overdue, None)
        return commit.table if commit else self.ledger.newest(table.id)

    def new_secret(self) -> str:
        return self.ledger.rng.randbytes(32).hex()

    def _change(
        self, game_id: str, token: str, command: Command, request: str | None = None
    ) -> Receipt:
        try:
            return Receipt(self.ledger.change(game_id, command, request), token)
        except Repeated as first:
            return Receipt(first.commit, token, replayed=True)

    def _open(
        self, charter: Charter, source: Source, claim: Claim, seat: Callable[[Draft, str], None]
    ) -> Receipt:
        attempts = count()
        game_id = game_id_for(claim.key, next(attempts))
        while True:
            token = token_for(claim.key, game_id)
            if not (first := self.ledger.at(game_id, 1)):
                birth = Founded(id=game_id, charter=charter, source=source)
                if commit := self._try_to_found(birth, token, claim, seat):
                    return Receipt(commit, token)
            elif not holder(first.table, token):
                game_id = game_id_for(claim.key, next(attempts))  # Ids of 40 bits do collide.
            elif first.request == claim.request:
                return Receipt(first, token, replayed=True)
            else:
                raise Refusal(Cause.KEY_REUSED)

    def _try_to_found(
        self, birth: Founded, token: str, claim: Claim, seat: Callable[[Draft, str], None]
    ) -> Commit | None:
        def command(draft: Draft) -> None:
            draft.record(birth, GameCreated(commitment=commitment_to(birth.source.secret)))
            seat(draft, token)

        return self.ledger.try_change(founded(birth), command, claim.request)

    def _open_rematch(
        self, old: Table, key: str, seat_host: Callable[[Draft, str], None]
    ) -> Receipt:
        def seat_host_and_bots(draft: Draft, token: str) -> None:
            seat_host(draft, token)
            for bot in (old.players[s] for s in old.order if old.players[s].bot):
                lobby.sit_down(draft, bot.name, bot=bot.bot, seat=bot.seat)

        charter, source = lobby.rematch_charter(old), Source(self.new_secret())
        return self._open(charter, source, Claim(key), seat_host_and_bots)

    def _link(self, game_id: str, seat: int, rematch_id: str) -> str:
        """Gives the follow-up that was linked first."""

        def command(draft: Draft) -> None:
            if draft.table.rematch_id is None:
                draft.record(RematchCreated(seat=seat, rematch_id=rematch_id))

        return self.ledger.change(game_id, command).table.rematch_id or rematch_id
