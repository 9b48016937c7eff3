"""Every failure that the SDK raises.

MeyerError
├── ConnectionFailed      no answer came
├── UnexpectedResponse    the answer was not the referee's, or could not be read
├── WaitTimedOut          `wait_for_turn` gave up
├── VerificationFailed    `verify` did not pass the game
├── InvalidWebhook        `verify_webhook` did not pass the webhook
├── InvalidRequest
├── NotFound
│   └── GameNotFound
├── Unauthorized
├── Forbidden
│   ├── Banned
│   └── TableLocked
├── AlreadyLinked
├── AlreadyWaiting
├── TooManyGames
├── ListFull
├── VersionConflict
├── WrongStatus
├── TableFull
├── TooFewPlayers
├── NotYourTurn
├── IllegalMove
├── RateLimited
└── ServerError
"""

from collections.abc import Sequence
from typing import Final

from pydantic import ValidationError

from .wire.answers import FieldError, Problem
from .wire.unions import Event, Game


class MeyerError(Exception):
    """Any failure. A `code` that is newer than this SDK is raised as this class itself."""

    def __init__(
        self,
        detail: str,
        code: str,
        *,
        status: int | None = None,
        request_id: str | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(detail, code)
        self.detail = detail
        self.code = code
        self.status = status
        self.request_id = request_id
        self.retry_after = retry_after

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


class ConnectionFailed(MeyerError):
    """No answer came. The request may still have landed."""


class UnexpectedResponse(MeyerError):
    """Something other than the referee answered, or the answer could not be read."""


class WaitTimedOut(MeyerError):
    """The turn did not come in time."""


class VerificationFailed(MeyerError):
    """`verify` did not pass the game.

    `code` is `verification_failed` if the record is wrong, and `unverifiable` if it cannot be
    judged. Where one event is the cause, that is `event`, at `index` in the list. A changed seed
    shows in `game_started`, and a card swapped within a hand only in a later event.
    """

    event: Event | None = None
    index: int | None = None


class InvalidWebhook(MeyerError):
    """`verify_webhook` did not pass the webhook.

    `code` is `invalid_signature` if it may not be the referee's, and `unreadable_webhook` if it
    is, but lacks what this SDK needs.
    """


class InvalidRequest(MeyerError):
    """The request cannot be accepted as it is written."""

    errors: Sequence[FieldError] = ()


class NotFound(MeyerError):
    """There is no such route, profile, seat or version."""


class GameNotFound(NotFound):
    """No game has this id."""


class Unauthorized(MeyerError):
    """The token, the link code or the key is missing or wrong."""


class Forbidden(MeyerError):
    """This caller may not do that."""


class Banned(Forbidden):
    """The app has banned this profile, which can then only read, export and erase itself."""


class TableLocked(Forbidden):
    """The host has locked the table, so nobody joins."""


class AlreadyLinked(MeyerError):
    """The user has another profile already, or the profile another user."""


class AlreadyWaiting(MeyerError):
    """The profile is in another kind of quick game, and must cancel or finish that first."""


class TooManyGames(MeyerError):
    """The profile must finish or leave a game before it takes another seat."""


class ListFull(MeyerError):
    """The list, such as a profile's blocks, has no room. Take something off it first."""


class VersionConflict(MeyerError):
    """The game changed after the move or change was chosen. Choose again from `game`."""

    game: Game


class WrongStatus(MeyerError):
    """The game has not started, has started already, or is over."""


class TableFull(MeyerError):
    """There is no free seat."""


class TooFewPlayers(MeyerError):
    """The game needs more players before it can start."""


class NotYourTurn(MeyerError):
    """This seat has no legal move now."""


class IllegalMove(MeyerError):
    """The rules refuse the move. `reason` names the rule, as in `call_too_low`."""

    reason: str


class RateLimited(MeyerError):
    """Too many requests, or a stopped referee. Wait for `retry_after` seconds, if it is given."""


class ServerError(MeyerError):
    """The referee or its gateway failed. The request may still have landed."""


_BY_CODE: Final[dict[str, type[MeyerError]]] = {
    "not_found": NotFound,
    "too_large": InvalidRequest,
    "unsupported_media_type": InvalidRequest,
    "malformed_request": InvalidRequest,
    "invalid_request": InvalidRequest,
    "idempotency_key_reused": InvalidRequest,
    "game_not_found": GameNotFound,
    "unauthorized": Unauthorized,
    "invalid_app_key": Unauthorized,
    "forbidden": Forbidden,
    "sandbox_only": Forbidden,
    "banned": Banned,
    "table_locked": TableLocked,
    "already_linked": AlreadyLinked,
    "already_waiting": AlreadyWaiting,
    "too_many_games": TooManyGames,
    "list_full": ListFull,
    "version_conflict": VersionConflict,
    "wrong_status": WrongStatus,
    "table_full": TableFull,
    "too_few_players": TooFewPlayers,
    "not_your_turn": NotYourTurn,
    "illegal_move": IllegalMove,
    "rate_limited": RateLimited,
    "unavailable": ServerError,
    "internal_error": ServerError,
}


def error_from_problem(problem: Problem, retry_after: float | None = None) -> MeyerError:
    error = _BY_CODE.get(problem.code, MeyerError)(
        problem.detail,
        problem.code,
        status=problem.status,
        request_id=problem.request_id,
        retry_after=retry_after,
    )
    match error:
        case InvalidRequest():
            error.errors = problem.errors or []
        case IllegalMove():
            error.reason = problem.reason or ""
        case VersionConflict() if problem.game:
            error.game = problem.game
    return error


def describe_invalid(invalid: ValidationError) -> str:
    """Names the first error's field and type. Pydantic's own message could quote a token."""
    first = invalid.errors()[0]
    return f"{'.'.join(map(str, first['loc'])) or 'body'}: {first['type']}"
