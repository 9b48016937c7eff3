"""The exception for a rejected request. Nothing is written to the log for it."""

from collections.abc import Callable, Mapping, Sequence

from meyer_sdk import Game

from .texts.causes import Cause
from .texts.language import Language, Phrase


class Refusal(Exception):
    def __init__(
        self,
        cause: Cause,
        *,
        errors: Sequence[tuple[str, Phrase]] = (),
        rule: tuple[str, Phrase] | None = None,
        game: Callable[[Language], Game] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(cause.name)
        self.cause = cause
        self.errors = errors
        """For each invalid field, its JSON pointer and what is wrong with it."""
        self.rule = rule
        """The rule that an illegal move breaks: its name, and its wording."""
        self.game = game
        """Gives the newest view, for a request that was made from a stale one."""
        self.headers = headers or {}


def invalid(pointer: str, what_is_wrong: Phrase) -> Refusal:
    return Refusal(Cause.INVALID_REQUEST, errors=[(pointer, what_is_wrong)])
