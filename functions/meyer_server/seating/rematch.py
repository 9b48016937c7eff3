"""The follow-up of a finished game. A player's old token is the idempotency key of their new seat.

The follow-up is created first, and linked from the old game second. When two players do that at
once, the one who loses the race to link deletes their own table, and joins the winner's. A player
who has missed the follow-up is led along the links, to the evening's next game.
"""

from collections.abc import Callable, Mapping
from functools import partial

from meyer_sdk import Settings
from meyer_sdk.events import RematchCreated

from ..component import component
from ..games.chance import Source
from ..referee.applicant import Applicant
from ..referee.idempotency import AlreadyApplied, IdempotencyKey
from ..referee.identity import authenticate, base_of, game_id_for, holder, token_for
from ..referee.ledger import Ledger
from ..referee.receipt import Receipt
from ..refusal import Refusal
from ..table.commit import Commit
from ..table.draft import Draft
from ..table.leaving import erase
from ..table.lobby import sit_down
from ..table.state import MAX_VERSION, Table, TableConfig
from ..table.status import require_status
from ..texts.causes import Cause
from .seats import GAMES_A_SEAT_IS_KEPT, Seats


@component
class Rematches:
    ledger: Ledger
    seats: Seats

    def join(self, old: Table, token: str, me: Applicant, admit: Callable[[], None]) -> Receipt:
        """Seats the player in the follow-up. `admit` rate-limits creating it, but not joining."""
        try:
            return self._join(old, token, me, admit)
        except Refusal as refusal:
            if refusal.cause is Cause.GAME_NOT_FOUND and self.ledger.find(old.id):
                raise Refusal(Cause.REMATCH_DELETED) from None
            raise

    def discard_unlinked(self, old: Table, token: str) -> None:
        """Deletes a follow-up that this token created but can never link, since it holds a name."""
        player = holder(old, token)
        # The last link went to another table, and a player who has left cannot make the next.
        links = {old.rematches - 1, *([old.rematches] if player and player.left else [])} - {-1}
        for game_id in (game_id_for(_key(token, link).secret, 0) for link in links):
            table = self.ledger.find(game_id)
            if not table or table.id == old.rematch_id or table.status != "lobby":
                continue
            # Ids can collide. Release 1.0 did not store `previous_id`, but had only guests.
            if table.config.previous_id == old.id or holder(table, token_for(token, table.id)):
                self.ledger.delete(table.id)

    def _join(self, old: Table, token: str, me: Applicant, admit: Callable[[], None]) -> Receipt:
        seat = authenticate(old, token)
        require_status(old, "finished")
        bots = [player for player in old.players.values() if player.bot and not player.left]

        def sit_with_the_bots(draft: Draft) -> None:
            me.sit(draft, seat)
            for bot in bots:
                sit_down(draft, bot.name, bot=bot.bot, seat=bot.seat)

        receipt, linked, copied = None, old, dict[int, int]()
        if old.rematch_id is None or self._may_create_another(old):
            config, source = _config_after(old), Source(self.ledger.new_secret())
            key = _key(token, old.rematches)
            receipt = self.seats.create(config, source, me, key, admit, sit_with_the_bots)
            linked = self._link(old, seat, receipt.commit.table.id)
        if receipt and receipt.commit.table.id == linked.rematch_id:
            copied = {bot.seat: bot.seat for bot in bots}
        else:
            self.discard_unlinked(linked, token)
            authenticate(linked, token)
            table, last_seat = self._next_game(linked, me, seat)
            receipt = self.seats.take(table, me, partial(_sit, me, last_seat))
        self._carry_erasures_over(old, receipt.commit.table, copied | {seat: receipt.seat}, token)
        return receipt

    def _next_game(self, old: Table, me: Applicant, seat: int) -> tuple[Table, int]:
        """Passes the games that the player missed or left. Also returns the seat they had last."""
        table = self.ledger.newest(old.rematch_id or "")
        for _ in range(GAMES_A_SEAT_IS_KEPT - 1):
            player = me.occupant(table) or table.players.get(seat)
            if not table.rematch_id or (player and (player.is_person or player.removed)):
                break
            table, seat = self.ledger.newest(table.rematch_id), player.seat if player else seat
        return table, seat

    def _may_create_another(self, old: Table) -> bool:
        """Whether the follow-up ended without starting."""
        table = self.ledger.newest(old.rematch_id or "")
        abandoned = table.status == "finished" and table.play is None
        return abandoned and old.version < MAX_VERSION

    def _link(self, old: Table, seat: int, rematch_id: str) -> Table:
        def command(draft: Draft) -> None:
            if draft.table.rematch_id == old.rematch_id and draft.table.players[seat].is_person:
                draft.caused_by = seat
                draft.record(RematchCreated(seat=seat, rematch_id=rematch_id))

        return self.ledger.change(old, command).table

    def _carry_erasures_over(
        self, old: Table, new: Table, copied: Mapping[int, int], token: str
    ) -> None:
        """Erases any name that was erased while it was being copied from an old seat to a new."""
        old = self.ledger.find(old.id) or old
        erased = {copied[seat] for seat in copied.keys() & old.erased_seats}

        def command(draft: Draft) -> None:
            for seat in sorted(erased & draft.table.players.keys()):
                erase(draft, seat)

        if erased:
            self.ledger.change(new, command)
            authenticate(old, token)


def _sit(me: Applicant, seat: int, draft: Draft) -> None:
    table = draft.table
    mine = me.occupant(table)
    if mine and mine.is_person:
        raise AlreadyApplied(Commit(table))
    if mine and mine.removed:
        raise Refusal(Cause.WAS_REMOVED)
    if table.status != "lobby":
        raise Refusal(Cause.REMATCH_STARTED if table.turn else Cause.REMATCH_OVER)
    # A guest can have taken the seat with the token of a game in between, and then left that game.
    if mine or seat in table.players:
        raise Refusal(Cause.LEFT_REMATCH)
    me.sit(draft, seat)


def _key(token: str, earlier_links: int) -> IdempotencyKey:
    base = base_of(token)
    return IdempotencyKey(f"{base} {earlier_links}" if earlier_links else base)


def _config_after(old: Table) -> TableConfig:
    """Each field is named, so that a new one is not inherited by accident."""
    losers = old.result.losers if old.result else []
    unlocked = old.settings.model_copy(update={"locked": False})
    return TableConfig(
        ruleset=old.config.ruleset,
        options=old.config.options,
        settings=Settings() if old.config.quick else unlocked,
        app_id=old.config.app_id,
        reference=old.config.reference,
        previous_id=old.id,
        usual_order=old.order,
        first_free_seat=old.next_seat,
        last_loser=losers[0] if len(losers) == 1 else None,
        number=old.config.number + (old.play is not None),
        tally={seat: score for seat, score in old.tally.items() if any(score)},
    )
