"""Playing with strangers, and being ranked for it."""

from functools import cache
from typing import TYPE_CHECKING, Literal, TypeAlias

from pydantic import Field

from meyer_sdk.wire.answers import Seat
from meyer_sdk.wire.profiles import Leaderboard

from ...friends.friendships import friends_of
from ...games import RULESETS
from ...matching.matchmaker import Matchmaker
from ...matching.pool import Pool, PoolTables
from ...profiles import as_applicant
from ...stats.leaderboard import leaderboard, leaderboard_among
from ...texts.typed import read_pool_name
from ..inputs import Body, Seed
from ..operation import Answer, Routes
from ..request import Request
from .receipts import as_seat

if TYPE_CHECKING:
    RulesetId: TypeAlias = str
else:
    RulesetId = Literal[*RULESETS]

routes = Routes()


class QuickGameRequest(Body):
    """What to play. Those who ask alike, in all but the seed, are seated together."""

    ruleset: RulesetId
    players: int = Field(default=2, ge=2, le=6)
    bots: bool = Field(default=True, description="Whether bots take the seats that stay free.")
    pool: str | None = Field(
        default=None,
        max_length=64,
        description="Any text, such as a club's. Then it is not rated. An empty one is no pool. "
        "Case counts, but not extra spaces, unseen marks or the shape of quotes.",
    )
    seed: Seed | None = None


class LeaderboardQuery(Body):
    friends: bool = Field(default=False, description="Rank only you and your friends.")


@routes.add(
    "POST",
    "/v1/quick-games",
    status=201,
    caller="profile",
    refusals=(
        "invalid_app_key",
        "forbidden",
        "banned",
        "already_waiting",
        "too_many_games",
        "rate_limited",
    ),
    replays="by_required_key",
)
def quick_game(request: Request, body: QuickGameRequest) -> Answer[Seat]:
    """Take a seat among strangers

    The table starts by itself, when it is full or at its `starts_at`. While the profile waits or is
    in play there, asking alike gives the same seat. To cancel, leave with `only_in_lobby`.
    A repeat with the same key gives the same seat even after the start, and is `forbidden` after a
    cancel or once the game is deleted. A request that got a 5xx may have its seat. If it has none,
    asking for something else cancels it.
    """
    service, app_id = request.service, request.account.profile.app_id

    @cache
    def admit() -> None:
        service.gate.admit("game", service.gate.active_app(app_id), request.address)

    pool = Pool(app_id, body.ruleset, body.players, body.bots, read_pool_name(body.pool or ""))
    me = as_applicant(request.account, body.ruleset, None, body.seed, request.token)
    key = request.idempotency_key("quick", body)
    tables = PoolTables(pool, me, request.referee.ledger, service.records)
    maker = Matchmaker(service.seats.open_games, service.records, tables, key, admit)
    return as_seat(request, me, maker.seat())


@routes.add("GET", "/v1/leaderboards/{ruleset}", caller="profile", refusals=("not_found",))
def get_leaderboard(request: Request, query: LeaderboardQuery) -> Answer[Leaderboard]:
    """Read a leaderboard

    The best 100 of this app's profiles that have ten or more rated games. With `friends`, you and
    your friends instead, each with at least one.
    """
    records, me, ruleset = request.service.records, request.account, request.rules.id
    if not query.friends:
        return Answer(leaderboard(records, me.profile.app_id, ruleset))
    friends = [profile for profile, side in friends_of(me) if side.state == "friend"]
    return Answer(leaderboard_among(records, [me.profile, *friends], ruleset))
