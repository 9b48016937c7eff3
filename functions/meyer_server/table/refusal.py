"""A request that the referee turns down. It leaves nothing in the log."""

from collections.abc import Mapping, Sequence

from meyer_sdk import Game, Status

from ..texts.causes import Cause
from ..texts.language import Phrase
from .state import Table


class Refusal(Exception):
    def __init__(
        self,
        cause: Cause,
        *,
        errors: Sequence[tuple[str, Phrase]] = (),
        rule: tuple[str, Phrase] | None = None,
        game: Game | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(cause.name)
        self.cause = cause
        self.errors = errors
        """Each wrong part of the request: a pointer to it, and what is wrong."""
        self.rule = rule
        """The rule that an illegal move breaks: its name, and its wording."""
        self.game = game
        self.headers = headers or {}


def invalid(pointer: str, what_is_wrong: Phrase) -> Refusal:
    return Refusal(Cause.INVALID_REQUEST, errors=[(pointer, what_is_wrong)])


def require_status(table: Table, *allowed: Status) -> None:
    if table.status in allowed:
        return
    if table.status == "finished":
        raise Refusal(Cause.FINISHED)
    if "finished" in allowed:
        raise Refusal(Cause.NOT_OVER)
    raise Refusal(Cause.NOT_STARTED if table.status == "lobby" else Cause.ALREADY_STARTED)
