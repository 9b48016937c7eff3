"""A person across games: their profile, their devices and their games."""

from functools import partial

from pydantic import Field

from meyer_sdk.wire.profiles import GamePage, LinkCode, Profile, Session

from ...accounts.erasure import erase_profile
from ...accounts.link_codes import issue_link_code, redeem_link_code
from ...accounts.sessions import profile_id_in
from ...profiles import edit_profile, profile_view
from ..inputs import Body, GamesQuery, Name
from ..operation import Answer, Routes
from ..request import Request
from .pages import game_page
from .receipts import as_session

routes = Routes()


class ProfileRequest(Body):
    """What a profile is called."""

    name: Name


class SessionRequest(Body):
    """A link code from another device."""

    code: str = Field(max_length=64, repr=False, description="As a person typed it.")


@routes.add(
    "POST",
    "/v1/profiles",
    status=201,
    caller="app",
    refusals=("unauthorized", "rate_limited"),
    replays="by_key",
)
def create_profile(request: Request, body: ProfileRequest) -> Answer[Session]:
    """Create a profile

    It has no password or e-mail address: whoever holds the token is that person. Send the token
    when creating or joining a game, to tie the seat to the profile.
    """
    service, app = request.service, request.app
    admit = partial(service.gate.admit, "profile", app, request.address)
    key = request.idempotency_key("profile", body)
    return as_session(service.registration.guest(app, body.name, key, admit))


@routes.add("GET", "/v1/me", caller="any_profile")
def get_me(request: Request) -> Answer[Profile]:
    """Read your profile

    Its stats follow a game's end by a moment.
    """
    return Answer(profile_view(request.account_even_if_banned))


@routes.add("PATCH", "/v1/me", caller="profile")
def rename_me(request: Request, body: ProfileRequest) -> Answer[Profile]:
    """Change your name

    The new name is for the seats that you take from now on. That includes a rematch, unless you
    sat down under another name than your profile's.
    """
    return Answer(request.change_account(partial(edit_profile, name=body.name)))


@routes.add("DELETE", "/v1/me", status=204, caller="past_profile")
def erase_me(request: Request) -> Answer[None]:
    """Erase your profile

    Its sessions end at once. Then it leaves its unfinished games, and its name is erased from all
    of its games. This cannot be undone.
    """
    erase_profile(request.service.records, request.service.jobs, profile_id_in(request.token))
    return Answer(None)


@routes.add("GET", "/v1/me/games", caller="profile")
def list_my_games(request: Request, query: GamesQuery) -> Answer[GamePage]:
    """List your games

    The unfinished ones, with those on your turn first, or else the finished ones, newest first.
    Each comes with a seat's token that works on any of your devices.
    """
    listed = game_page(request, query, request.account)
    # A session that was ended meanwhile must not be given the tokens that replace its own.
    request.account_in(request.service.records.begin())
    return Answer(listed)


@routes.add("POST", "/v1/me/link-codes", status=201, caller="profile", replays="by_key")
def create_link_code(request: Request) -> Answer[LinkCode]:
    """Get a code for another device

    It lasts ten minutes, and works once.
    """
    code, replayed = request.change_account(
        partial(issue_link_code, key=request.idempotency_key("link"))
    )
    return Answer(code, replayed=replayed)


@routes.add(
    "POST",
    "/v1/sessions",
    status=201,
    caller="app",
    refusals=("unauthorized", "banned", "rate_limited"),
    replays="by_key",
)
def create_session(request: Request, body: SessionRequest) -> Answer[Session]:
    """Sign in with a link code

    The code is read as a game's is: in either case, and with any spaces or punctuation.
    """
    service, app = request.service, request.app
    admit = partial(service.gate.admit_address, "link", app.id, request.address)
    key = request.idempotency_key("session", body)
    return as_session(redeem_link_code(service.records, app.id, body.code, key, admit))


@routes.add("DELETE", "/v1/me/sessions", status=204, caller="profile")
def end_other_sessions(request: Request) -> Answer[None]:
    """Sign your other devices out

    Every link code ends too, and so do the seats' tokens, on this device as well. List your games
    to get the new ones.
    """
    request.service.seat_tokens.sign_out(request.account_in, keep_token=request.token)
    return Answer(None)


@routes.add("GET", "/v1/profiles/{profile_id}", caller="profile", refusals=("not_found",))
def get_profile(request: Request) -> Answer[Profile]:
    """Read another's profile

    Any profile of the same app, by a player's `profile_id`.
    """
    return Answer(profile_view(request.named_account(request.service.records.begin())))
