"""Starting a game, and making moves."""

from typing import Any

from meyer_sdk import Update
from meyer_sdk.wire.answers import Advice, Odds
from meyer_sdk.wire.socket import PushedReaction

from ...referee.identity import authenticate
from ...refusal import Refusal, invalid
from ...table.state import Table
from ...table.view import advice_view, allows_advice, game_view
from ...texts.causes import Cause
from ...texts.fields import VERSION_NOT_REACHED
from ..inputs import MoveRequest, ReactionRequest, StartRequest, VersionQuery
from ..operation import Answer, Routes
from ..rates import pause_or_refuse
from ..request import Request
from .receipts import as_update

routes = Routes()


@routes.add(
    "POST",
    "/v1/games/{id}/start",
    caller="player",
    refusals=("forbidden", "wrong_status", "too_few_players"),
)
def start_game(request: Request, body: StartRequest) -> Answer[Update]:
    """Start a game

    For the host, or with `anyone_starts` for any player. A repeat changes nothing, and gives the
    present view with no events.
    """
    receipt = request.referee.start(
        request.table, request.token, body.order, body.first_seat, body.seed
    )
    return as_update(request, receipt)


@routes.add(
    "POST",
    "/v1/games/{id}/moves",
    caller="player",
    refusals=("version_conflict", "wrong_status", "not_your_turn", "illegal_move", "rate_limited"),
    replays="by_version",
    metric="Moves",
)
def play_move(request: Request, body: MoveRequest) -> Answer[Update]:
    """Make a move

    Post an entry of `legal_moves` with that view's `version`. The same move from the same version
    gets its first answer again, however much later, so a request can always be sent again.
    """
    receipt = request.referee.move(request.table, request.token, body.move, body.expected_version)
    return as_update(request, receipt)


@routes.add(
    "POST", "/v1/games/{id}/reactions", status=204, caller="player", refusals=("rate_limited",)
)
def send_reaction(request: Request, body: ReactionRequest) -> Answer[None]:
    """React

    At most once in two seconds. It goes to the sockets that subscribed with `reactions`, makes no
    version, and is not stored.
    """
    table, service = request.table, request.service
    seat = authenticate(table, request.token)
    pause_or_refuse(service.records, f"{table.id} {seat}", 2, Cause.REACTED_JUST_NOW)
    reaction = PushedReaction(game_id=table.id, seat=seat, reaction=body.reaction)
    service.updates.send_reaction(table, reaction)
    return Answer(None)


@routes.add("GET", "/v1/games/{id}/odds", caller="player")
def get_odds(request: Request, query: VersionQuery) -> Answer[Odds]:
    """Get the odds of the legal moves

    The chance that a call or bid is true, that a new throw will be good enough, or that a lift will
    win. It follows from this player's view alone, and allows for nobody's bluffing. The list is
    empty when dice decide nothing, as in Brede Mette.
    """
    table, seat = request.read_game()
    game = game_view(_as_it_stood(request, table, query), seat)
    return Answer(
        Odds(odds=table.rules.odds(game) if game.legal_moves else [], version=game.version)
    )


@routes.add("GET", "/v1/games/{id}/advice", caller="player", refusals=("forbidden",))
def get_advice(request: Request, query: VersionQuery) -> Answer[Advice]:
    """Ask the expert

    What the `expert` bot would play from this seat's knowledge, and how often. It is given where no
    other person has sat, where `settings.advice` is on, and for any version of a finished game.
    """
    table, _ = request.read_game()
    seat = authenticate(table, request.token)
    if not allows_advice(table, seat):
        raise Refusal(Cause.NO_ADVICE)
    return Answer(advice_view(_as_it_stood(request, table, query), seat))


def _as_it_stood(request: Request, table: Table[Any], query: VersionQuery) -> Table[Any]:
    if query.version is None:
        return table
    if query.version > table.version:
        raise invalid("/version", VERSION_NOT_REACHED)
    return request.referee.ledger.at(table, query.version).table
