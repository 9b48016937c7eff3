"""The follow-up of a finished game. A player's old token is the key to their new seat."""

from collections.abc import Callable

from meyer_sdk import Settings
from meyer_sdk.events import RematchCreated

from ..games.chance import Source
from ..refusal import Refusal
from ..table.commit import Commit
from ..table.draft import Draft
from ..table.leaving import erase
from ..table.lobby import sit_down
from ..table.state import MAX_VERSION, Table, TableConfig
from ..table.status import require_status
from ..texts.causes import Cause
from .applicant import Applicant, Claim
from .idempotency import AlreadyApplied, change_once
from .identity import authenticate, game_id_for, holder, token_for
from .ledger import Ledger
from .opening import open_table
from .receipt import Receipt


def join_rematch(
    ledger: Ledger, old: Table, token: str, me: Applicant, admit: Callable[[], None]
) -> Receipt:
    """`admit` may refuse to open the follow-up. Joining it, and a repeat, do not ask."""
    try:
        return _join(ledger, old, token, me, admit)
    except Refusal as refusal:
        if refusal.cause is Cause.GAME_NOT_FOUND and ledger.find(old.id):
            raise Refusal(Cause.REMATCH_DELETED) from None
        raise


def _join(
    ledger: Ledger, old: Table, token: str, me: Applicant, admit: Callable[[], None]
) -> Receipt:
    seat = authenticate(old, token)
    require_status(old, "finished")
    bots = [player for player in old.players.values() if player.bot and not player.left]

    def return_to_seat(draft: Draft) -> None:
        if seated := me.occupant(draft.table):
            raise (
                Refusal(Cause.LEFT_REMATCH) if seated.left else AlreadyApplied(Commit(draft.table))
            )
        if draft.table.status == "finished":
            raise Refusal(Cause.REMATCH_OVER)
        me.sit(draft, seat)

    def return_with_the_bots(draft: Draft) -> None:
        admit()
        return_to_seat(draft)
        for bot in bots:
            sit_down(draft, bot.name, bot=bot.bot, seat=bot.seat)

    receipt, linked = None, old
    if old.rematch_id is None or _may_try_again(ledger, old, me):
        # Created first and linked second. Whoever loses that race joins the winner's.
        config, source = _config_after(old), Source(ledger.new_secret())
        claim = Claim(_key(token, old.rematches))
        receipt = open_table(ledger, config, source, claim, me, return_with_the_bots)
        linked = _link(ledger, old, seat, receipt.commit.table.id)
    copied = {seat}
    if receipt and receipt.commit.table.id == linked.rematch_id:
        copied |= {bot.seat for bot in bots}
    else:
        discard_unlinked(ledger, linked, token)
        authenticate(linked, token)
        table = ledger.newest(linked.rematch_id or "")
        receipt = me.receipt(*change_once(ledger, table, return_to_seat))
    _carry_erasures_over(ledger, old, receipt.commit.table, copied, token)
    return receipt


def discard_unlinked(ledger: Ledger, old: Table, token: str) -> None:
    """Deletes a follow-up that this token opened in vain, since it holds the player's name."""
    player = holder(old, token)
    # The race that was decided last is lost. One who has left can win no later one either.
    races = {old.rematches - 1, *([old.rematches] if player and player.left else [])} - {-1}
    for table in filter(None, (ledger.find(game_id_for(_key(token, race), 0)) for race in races)):
        # Ids can collide. Release 1.0 did not store `previous_id`, but had only guests.
        is_mine = table.config.previous_id == old.id or holder(table, token_for(token, table.id))
        if is_mine and table.id != old.rematch_id and table.status == "lobby":
            ledger.delete(table.id)


def _key(token: str, race: int) -> str:
    return f"{token} {race}" if race else token


def _may_try_again(ledger: Ledger, old: Table, me: Applicant) -> bool:
    """Whether the follow-up ended without starting, and without this player."""
    table = ledger.newest(old.rematch_id or "")
    abandoned = table.status == "finished" and table.play is None
    return abandoned and not me.occupant(table) and old.version < MAX_VERSION


def _config_after(old: Table) -> TableConfig:
    """Each field is named, so that a new one is not inherited by accident."""
    losers = old.result.losers if old.result else []
    return TableConfig(
        ruleset=old.config.ruleset,
        options=old.config.options,
        settings=Settings()
        if old.config.quick
        else old.settings.model_copy(update={"locked": False}),
        app_id=old.config.app_id,
        reference=old.config.reference,
        previous_id=old.id,
        usual_order=old.order,
        first_free_seat=old.next_seat,
        last_loser=losers[0] if len(losers) == 1 else None,
        number=old.config.number + (old.play is not None),
        tally={seat: score for seat, score in old.tally.items() if any(score)},
    )


def _link(ledger: Ledger, old: Table, seat: int, rematch_id: str) -> Table:
    def command(draft: Draft) -> None:
        if draft.table.rematch_id == old.rematch_id and draft.table.players[seat].is_person:
            draft.caused_by = seat
            draft.record(RematchCreated(seat=seat, rematch_id=rematch_id))

    return ledger.change(old, command).table


def _carry_erasures_over(
    ledger: Ledger, old: Table, new: Table, copied: set[int], token: str
) -> None:
    """A name that was erased while it was being copied is erased in the follow-up too."""
    now = ledger.find(old.id) or old

    def command(draft: Draft) -> None:
        for seat in sorted(copied & now.erased_seats & draft.table.players.keys()):
            erase(draft, seat)

    if copied & now.erased_seats:
        ledger.change(new, command)
        authenticate(now, token)
