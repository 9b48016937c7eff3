"""`verify`: checks a finished game and all its events, and reports where a check failed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from .._errors import VerificationFailed
from ..wire.derivation import commitment_to
from ..wire.unions import RULESET_IDS, Event, Game
from .checks import CheckFailed, Mismatch, Unverifiable, expect, require
from .table import TableAudit


def verify(
    game: Game, events: Iterable[Event], *, commitment: str | None = None, seeds: Iterable[str] = ()
) -> None:
    """Checks that every die and card of a finished game follows from its secret and seeds.

    `events` are all of the game's, fetched with `reveal=True`. `commitment` is the one that you
    saw before play, and `seeds` are those that you sent. Raises `VerificationFailed`.

    An unknown event never passes, since it may have thrown dice or moved cards. A record with no
    lot passes, since the host may name `first_seat`. It can miss a lost event that holds no die or
    card, or a seat's last throw if that was blind and never lifted. In a game that ended in its
    lobby, nothing follows from the other players' seeds.
    """
    if isinstance(seeds, str):
        raise TypeError("seeds must be a list of seeds, not one string")
    with _checking("The game"):
        table = TableAudit(game, _verified_secret(game, commitment))
    for index, event in enumerate(events):
        with _checking(f"Event {index} ({event.type}, version {event.version})", event, index):
            table.check_event(event)
    with _checking("The list of events"):
        if not table.finished or table.version < game.version:
            raise Unverifiable(f"it stops short of the game's end, in version {game.version}")
        unused = list(Counter(seeds) - Counter(table.seeds))
        require(not unused, f"these seeds were not used: {unused}")
    with _checking("The game's state"):
        table.check_state()


def _verified_secret(game: Game, seen_before: str | None) -> str:
    secret, commitment = game.fairness.secret, game.fairness.commitment
    if seen_before is not None:
        expect("commitment", commitment, seen_before)
    if game.ruleset not in RULESET_IDS:
        raise Unverifiable(
            f"its ruleset {game.ruleset!r} is newer than this SDK, so upgrade meyer-sdk"
        )
    if game.scripted:
        raise Unverifiable("it is scripted, so its creator chose dice or cards")
    if game.status != "finished":
        raise Unverifiable("it has not finished")
    if not game.settings.reveal:
        raise Unverifiable("it was played with reveal off, so its secret is never shown")
    if not (secret and re.fullmatch("[0-9a-f]{64}", secret)):
        raise Mismatch("the secret is not 32 bytes in lowercase hex")
    require(commitment_to(secret) == commitment, "the secret is not the one committed to")
    return secret


@contextmanager
def _checking(part: str, event: Event | None = None, index: int | None = None) -> Iterator[None]:
    try:
        yield
    except CheckFailed as failed:
        failure = VerificationFailed(f"{part} does not pass: {failed}.", failed.code)
        failure.event, failure.index = event, index
        raise failure from None
