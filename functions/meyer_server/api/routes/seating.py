"""Opening a table, and coming and going at it."""

from functools import partial

from meyer_sdk import Settings, Update
from meyer_sdk.wire.answers import Seat

from ...accounts.profile import find_account
from ...games import RULESETS
from ...games.chance import Source
from ...profiles import as_applicant
from ...referee.applicant import Applicant
from ...referee.idempotency import IdempotencyKey
from ...referee.identity import authenticate, base_of
from ...refusal import Refusal
from ...seat_tokens import is_current
from ...stats.tallies import STATS
from ...table.lobby_changes import check_settings
from ...table.state import TableConfig
from ...texts.causes import Cause
from ..inputs import AwayRequest, BotRequest, JoinRequest, LeaveQuery, NewGame, RematchRequest
from ..operation import Answer, Routes
from ..request import Request
from .receipts import as_seat, as_update

routes = Routes()


@routes.add(
    "POST",
    "/v1/games",
    status=201,
    caller="app",
    refusals=("sandbox_only", "rate_limited", "game_not_found"),
    name_optional=True,
    replays="by_key",
    metric="GamesCreated",
)
def create_game(request: Request, body: NewGame) -> Answer[Seat]:
    """Create a game

    The creator is host, in seat 0. The game's `id` is the code that others join by.
    """
    key = request.idempotency_key("create", body)
    referee, gate = request.referee, request.service.gate
    host = _applicant(request, request.app.id, body.ruleset, body.name, None, key)
    if body.script and not request.service.sandbox:
        raise Refusal(Cause.SANDBOX_ONLY)

    check_settings(settings := body.settings or Settings())
    config = TableConfig(
        ruleset=body.ruleset,
        options=(body.options or RULESETS[body.ruleset].options()).model_dump(),
        settings=settings,
        app_id=request.app.id,
        scripted=body.script is not None,
        reference=body.reference,
    )
    source = Source.scripted(referee.ledger.new_secret(), **dict(body.script or {}))
    admit = partial(gate.admit, "game", request.app, request.address)
    return as_seat(request, host, request.service.seats.create(config, source, host, key, admit))


@routes.add(
    "POST",
    "/v1/games/{id}/players",
    status=201,
    refusals=("table_locked", "wrong_status", "table_full"),
    name_optional=True,
    replays="by_key",
)
def join_game(request: Request, body: JoinRequest) -> Answer[Seat]:
    """Join a game

    Anyone with the game's id can take a seat while it is in the lobby. A profile has one seat
    at a table, so joining again gives that seat.
    """
    key, table = request.idempotency_key("join", body), request.table
    applicant = _applicant(
        request, table.config.app_id, table.config.ruleset, body.name, body.seed, key
    )
    return as_seat(request, applicant, request.service.seats.join(table, applicant, key))


@routes.add(
    "POST",
    "/v1/games/{id}/bots",
    status=201,
    caller="player",
    refusals=("forbidden", "wrong_status", "table_full"),
    replays="by_key",
)
def add_bot(request: Request, body: BotRequest) -> Answer[Update]:
    """Add a bot

    For the host, in the lobby.
    """
    key = request.idempotency_key("bot", body)
    receipt = request.referee.add_bot(request.table, request.token, body.level, body.name, key)
    return as_update(request, receipt)


@routes.add(
    "PATCH",
    "/v1/games/{id}/players/{seat}",
    caller="player",
    refusals=("forbidden", "not_found", "wrong_status"),
)
def set_away(request: Request, seat: int, body: AwayRequest) -> Answer[Update]:
    """Let a bot play a seat, or come back

    A player can do either for their own seat, and any move also brings them back. Any player can
    mark the one on turn as away from `turn.away_from`.
    """
    receipt = request.referee.set_away(request.table, request.token, seat, body.away)
    return as_update(request, receipt)


@routes.add(
    "DELETE",
    "/v1/games/{id}/players/{seat}",
    status=204,
    caller="past_player",
    refusals=("forbidden", "not_found", "wrong_status"),
)
def remove_player(request: Request, seat: int, query: LeaveQuery) -> Answer[None]:
    """Leave, or remove a player from the lobby

    The seat's token stops working. Only the host can remove someone else. A player who leaves while
    in play is replaced by a bot, and is placed last. With `erase`, a player who has left can still
    have the name erased.
    """
    table = request.referee.leave(
        request.table, request.token, seat, erase=query.erase, only_in_lobby=query.only_in_lobby
    )
    if query.erase and table.status == "finished":
        request.service.rematches.discard_unlinked(table, request.token)
    return Answer(None)


@routes.add(
    "POST",
    "/v1/games/{id}/rematch",
    status=201,
    caller="player",
    refusals=(
        "invalid_app_key",
        "table_locked",
        "forbidden",
        "wrong_status",
        "table_full",
        "rate_limited",
        "banned",
        "too_many_games",
    ),
    replays="by_token",
)
def rematch(request: Request, body: RematchRequest) -> Answer[Seat]:
    """Take a seat in the follow-up game

    It keeps the options, settings, bots, seat numbers and order, but no script. The first caller
    creates it and is its host. That counts as a new game of the app that made the first one. A
    player who missed or left the follow-up gets their seat in the evening's next game. That is
    `wrong_status` until the others have opened it, and `forbidden` for one who was removed from a
    game in between. A follow-up that has been deleted is `wrong_status` too.
    """
    service, old, token = request.service, request.table, request.token
    player = old.players[authenticate(old, token)]
    me = Applicant(player.name, base_of(token), body.seed)
    if player.profile_id:
        if not (account := find_account(service.records.begin(), player.profile_id, STATS)):
            raise Refusal(Cause.SESSION_WRONG)
        if not is_current(account.profile, old, player, token):  # It may have changed just now.
            raise Refusal(Cause.TOKEN_WRONG)
        me = as_applicant(
            account, old.config.ruleset, player.name if player.nickname else None, body.seed, None
        )

    def admit() -> None:
        app = service.gate.active_app(old.config.app_id)
        request.app_id = app.id
        service.gate.admit("game", app, request.address)

    return as_seat(request, me, service.rematches.join(old, token, me, admit))


def _applicant(
    request: Request,
    app_id: str | None,
    ruleset: str,
    name: str | None,
    seed: str | None,
    key: IdempotencyKey,
) -> Applicant:
    if not request.has_profile:
        return Applicant(name or "", key.secret, seed)
    if request.account.profile.app_id != app_id:
        raise Refusal(Cause.OTHER_APP)
    return as_applicant(request.account, ruleset, name, seed, request.token)
