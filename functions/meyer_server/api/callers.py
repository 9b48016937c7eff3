"""Who may call a route. Each route declares it, and no route runs before it is checked."""

from typing import Literal, TypeAlias, assert_never

from ..accounts.erasure import is_erased
from ..accounts.sessions import profile_id_in
from ..referee.identity import authenticate, holder, viewer
from .request import Request

Caller: TypeAlias = Literal[
    "anyone", "app", "reader", "player", "past_player", "profile", "past_profile", "backend"
]
"""A reader is a player or a spectator. A past player may have left, a past profile be erased."""


def check_caller(caller: Caller, request: Request) -> None:
    match caller:
        case "anyone":
            pass
        case "app":
            request.app_id = request.app.id
        case "reader":
            viewer(request.table, request.token_if_sent)
        case "player" | "past_player":
            table, token = request.table, request.token
            if not (caller == "past_player" and (player := holder(table, token))):
                player = table.players[authenticate(table, token)]
            if not request.only_reads:
                request.service.seat_tokens.check_is_current(table, player, token)
        case "past_profile" if request.has_profile and _is_erased(request):
            pass
        case "profile" | "past_profile":
            request.app_id = request.account.profile.app_id
        case "backend":
            request.backend_of = request.service.gate.identify_backend(request.token)
            request.app_id = request.backend_of.id
        case _:
            assert_never(caller)


def _is_erased(request: Request) -> bool:
    return is_erased(request.service.records.begin(), profile_id_in(request.token))
