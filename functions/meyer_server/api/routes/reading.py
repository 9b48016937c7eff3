"""Reading a game, as a player or a spectator."""

from typing import Final

from meyer_sdk import Event, Game
from meyer_sdk.wire.answers import EventPage

from ...referee.identity import digest
from ...refusal import Refusal, invalid
from ...table.status import require_status
from ...table.view import event_views, game_view
from ...texts.causes import Cause
from ...texts.fields import VERSION_NOT_REACHED
from ..inputs import EventsQuery
from ..operation import Answer, NotModified, Routes
from ..request import Request

# A page ends with the version that reaches this much work, which is under ten moves' CPU. The unit
# is putting one event in words. `benchmarks/event_pages.py` checks the weights.
_WORK_A_PAGE: Final = 250

routes = Routes()


@routes.add("GET", "/v1/games/{id}", caller="reader")
def get_game(request: Request) -> Answer[Game] | NotModified:
    """Read a game

    The newest version, as the caller may see it. To poll, send the last `ETag` as `If-None-Match`.
    """
    table, viewer = request.read_game()
    game = game_view(table, viewer, request.language)
    # The version is not enough, since a restored game uses its version numbers again.
    etag = f'"{digest(game.model_dump_json())}"'
    vary = "Authorization, Accept-Language"
    headers = {"ETag": etag, "Cache-Control": "private, no-cache", "Vary": vary}
    known = request.headers.get("if-none-match", "").split(",")
    if {etag, "*"} & {tag.strip().removeprefix("W/") for tag in known}:
        return NotModified(headers)
    return Answer(game, headers)


@routes.add("GET", "/v1/games/{id}/events", caller="reader", refusals=("forbidden", "wrong_status"))
def list_events(request: Request, query: EventsQuery) -> Answer[EventPage]:
    """List a game's events

    A page holds whole versions, and may end well before `limit`. Pass its `last_version` as the
    next `after`, for as long as `has_more` is true.
    """
    table, viewer = request.read_game()
    if query.reveal and not table.settings.reveal:
        raise Refusal(Cause.NEVER_REVEALED)
    if query.after > table.version:
        raise invalid("/after", VERSION_NOT_REACHED)
    if query.reveal:
        require_status(table, "finished")

    events: list[Event] = []
    last, reader = query.after, None if query.public else viewer
    work_to_decode = 2 + len(table.players) // 6
    limit = min(query.limit, _WORK_A_PAGE // (work_to_decode + 1))
    for commit in request.referee.ledger.after(table, last, limit):
        events += event_views(commit, reader, request.language, reveal=query.reveal)
        last = commit.table.version
        if (last - query.after) * work_to_decode + len(events) >= _WORK_A_PAGE:
            break
    return Answer(EventPage(events=events, last_version=last, has_more=last < table.version))


@routes.add("GET", "/v1/games/{id}/versions/{version}", caller="reader", refusals=("not_found",))
def get_version(request: Request, version: int) -> Answer[Game]:
    """Read a game as it once stood

    For replays. The caller sees what they could see then.
    """
    table, viewer = request.read_game()
    if not 1 <= version <= table.version:
        raise Refusal(Cause.NO_SUCH_VERSION)
    then = request.referee.ledger.at(table, version).table
    return Answer(game_view(then, viewer, request.language))
