"""What an app's own backend can do, with its secret key."""

from contextlib import suppress

from pydantic import Field

from meyer_sdk import Game
from meyer_sdk.wire.moderation import ManagedProfile
from meyer_sdk.wire.profiles import Session

from ...accounts import erasure
from ...accounts.profile import is_id_of_app
from ...moderation.disclosure import managed_view
from ...referee.ledger import Deleted
from ...table.view import game_view
from ..inputs import Body, ExternalId, Name
from ..operation import Answer, Routes
from ..request import Request
from .receipts import as_session
from .safety import moderator_for

routes = Routes()


class UserSessionRequest(Body):
    """One of the app's own users."""

    external_id: ExternalId
    name: Name = Field(description="Used only if their profile is made now.")
    profile_token: str | None = Field(
        default=None, max_length=128, repr=False, description="A guest profile to keep as theirs."
    )


class ModerationRequest(Body):
    """What to change about a profile. What is left out stays as it is."""

    name: Name | None = None
    banned: bool | None = Field(default=None, description="A ban takes it out of its games.")
    erase_seats: bool = Field(default=False, description="Also erase its name from all its games.")


@routes.add(
    "POST",
    "/v1/app/sessions",
    status=201,
    caller="backend",
    refusals=("banned", "already_linked"),
    replays="by_key",
)
def create_user_session(request: Request, body: UserSessionRequest) -> Answer[Session]:
    """Sign one of the app's own users in

    Their profile is made on first use. With a guest's `profile_token`, that profile becomes theirs
    instead. A tie between a user and a profile is never replaced.
    """
    key, user = request.idempotency_key("user", body), (body.external_id, body.name)
    return as_session(
        request.service.registration.user(request.app, *user, body.profile_token, key)
    )


@routes.add("PATCH", "/v1/app/profiles/{profile_id}", caller="backend", refusals=("not_found",))
def moderate_profile(request: Request, body: ModerationRequest) -> Answer[ManagedProfile]:
    """Rename or ban a profile

    A banned profile is taken out of its games, and can then only read, export and erase itself. A
    new name is for the seats that it takes from now on: `erase_seats` erases the old one.
    """
    changes = body.model_dump(exclude_none=True, exclude={"erase_seats"})
    account = moderator_for(request).moderate(request.named_account, changes, body.erase_seats)
    return Answer(managed_view(account))


@routes.add(
    "DELETE", "/v1/app/profiles/{profile_id}", status=204, caller="backend", refusals=("not_found",)
)
def erase_profile(request: Request) -> Answer[None]:
    """Erase a profile

    As the profile itself can.
    """
    service, profile_id = request.service, request.profile_id
    tx = service.records.begin()
    if not (is_id_of_app(profile_id, request.app.id) and erasure.is_erased(tx, profile_id)):
        erasure.erase_profile(service.records, service.jobs, request.named_account(tx).id)
    return Answer(None)


@routes.add(
    "DELETE",
    "/v1/app/profiles/{profile_id}/sessions",
    status=204,
    caller="backend",
    refusals=("not_found",),
)
def end_sessions(request: Request) -> Answer[None]:
    """Sign a profile out everywhere

    Its seats' tokens end too. A guest, who has no `external_id`, then has no way back in.
    """
    request.service.seat_tokens.sign_out(request.named_account)
    return Answer(None)


@routes.add("GET", "/v1/app/games/{id}", caller="backend")
def inspect_game(request: Request) -> Answer[Game]:
    """Read one of the app's games

    The spectator's view, whatever `spectators` says.
    """
    return Answer(game_view(request.table, None, request.language))


@routes.add("DELETE", "/v1/app/games/{id}/players/{seat}", status=204, caller="backend")
def expel_player(request: Request, seat: int) -> Answer[None]:
    """Take a player out, and erase the name

    In the lobby, in play or after the end. A profile that had not yet left cannot come back.
    """
    request.referee.erase(request.table, seat, removed=True)
    return Answer(None)


@routes.add("DELETE", "/v1/app/games/{id}", status=204, caller="backend")
def delete_game(request: Request) -> Answer[None]:
    """Delete a game

    It is `game_not_found` at once, and its stored versions are then deleted.
    """
    with suppress(Deleted):
        request.referee.ledger.delete(request.table.id)
    return Answer(None)
