"""A game's first version, under an id that follows from its creator's key."""

from itertools import count

from meyer_sdk.events import GameCreated
from meyer_sdk.wire.derivation import commitment_to

from ..games.chance import Source
from ..refusal import Refusal
from ..store.failures import tries
from ..table.commit import Commit
from ..table.draft import Draft
from ..table.evolve import new_table
from ..table.private_events import TableCreated
from ..table.state import Table, TableConfig
from ..texts.causes import Cause
from .applicant import Applicant, Claim
from .identity import game_id_for
from .ledger import Command, Deleted, Ledger
from .receipt import Receipt


def open_table(
    ledger: Ledger,
    config: TableConfig,
    source: Source,
    claim: Claim,
    host: Applicant,
    seat: Command,
) -> Receipt:
    """`seat` seats the host, and may refuse a table that is new. A repeat does not run it."""
    attempts = count()
    game_id = game_id_for(claim.key, next(attempts))
    for _ in tries():
        if not (table := _unless_new(ledger, game_id)):
            created = TableCreated(id=game_id, config=config, source=source)
            if commit := try_create_game(ledger, created, seat, claim.request):
                return host.receipt(commit)
        elif not (mine := host.occupant((first := ledger.at(table, 1)).table)):
            game_id = game_id_for(claim.key, next(attempts))  # Ids of 40 bits do collide.
        elif claim.made(first) or table.players[mine.seat].erased:
            return host.receipt(first, replayed=True)
        else:
            break
    raise Refusal(Cause.KEY_REUSED)


def try_create_game(
    ledger: Ledger, created: TableCreated, seat: Command, request: str | None
) -> Commit | None:
    """None: someone else has opened a table under that id."""

    def command(draft: Draft) -> None:
        draft.record(created, GameCreated(commitment=commitment_to(created.source.secret)))
        seat(draft)

    return ledger.try_change(new_table(created), command, request)


def _unless_new(ledger: Ledger, game_id: str) -> Table | None:
    try:
        return ledger.newest(game_id)
    except Deleted:
        raise  # No repeat brings a deleted game back.
    except Refusal:
        return None
