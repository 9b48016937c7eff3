"""A 2xx is durable, a refusal leaves nothing behind, and a repeat does nothing more."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from ..games import Version
from ..history import Exchange, Json, Request
from ..outcome import Outcome
from ..world import DENIED_SPELLINGS
from .registry import promise

_EVENT_OF_MOVE: Final = {
    "roll": "dice_rolled",
    "roll_blind": "dice_rolled",
    "call": "call_made",
    "pass": "cup_passed",
    "lift": "cup_lifted cups_lifted",
    "bid": "bid_made",
    "lead": "cards_led",
    "add": "cards_added",
    "transfer": "pile_transferred",
    "beat": "card_beaten",
    "exchange": "cover_exchanged",
    "done": "pile_discarded",
    "pick_up": "pile_picked_up",
}
MOVE_EVENTS: Final = " ".join(_EVENT_OF_MOVE.values()).split()


@promise
def every_acknowledged_move_is_in_the_log(outcome: Outcome) -> None:
    for exchange in outcome.history.answered("POST /games/{id}/moves"):
        view, move = exchange.answer["game"], exchange.request.body["move"]
        versions = outcome.games[view["id"]].versions[view["version"] - 1 :]
        assert versions, f"{exchange} gave a version that was never written"
        writer = versions[0].exchange
        assert writer, f"{exchange} gave a version that {versions[0].by.name} wrote"
        assert _identity(writer.request) == _identity(exchange.request), f"{exchange} is lost"
        event = versions[0].of_type(*MOVE_EVENTS)[0]
        assert _tells_of(event, move, view["you"]), f"{exchange} of {move} was stored as {event}"


@promise
def no_stale_move_lands(outcome: Outcome) -> None:
    for game in outcome.games.values():
        for version in game.versions:
            body = version.exchange and version.exchange.request.body
            if body and "move" in body and body["move"]["type"] != "add":
                unseen = game.versions[body["expected_version"] : version.number - 1]
                assert not any(one.of_type(*MOVE_EVENTS) for one in unseen), version.exchange


@promise
def a_repeat_writes_nothing_more(outcome: Outcome) -> None:
    requests = (
        version.exchange.request
        for game in outcome.games.values()
        for version in game.versions
        if version.exchange and not _withdraws(version)
    )
    once = (one for one in requests if one.key or "expected_version" in (one.body or {}))
    for identity, writes in Counter(map(_identity, once)).items():
        assert writes == 1, f"{identity} wrote {writes} versions"


@promise
def a_repeat_gets_the_seat_or_profile_that_it_made(outcome: Outcome) -> None:
    for first, repeat in _repeats_that_got_another(outcome):
        assert _only_found(outcome, first), f"{repeat} got another than {first}"


@promise
def a_repeat_gets_the_seat_or_profile_that_it_found(outcome: Outcome) -> None:
    for first, repeat in _repeats_that_got_another(outcome):
        assert not _only_found(outcome, first), f"{repeat} got another than {first}"


@promise
def a_refusal_changes_no_game(outcome: Outcome) -> None:
    for game in outcome.games.values():
        for version in game.versions:
            if (exchange := version.exchange) and exchange.refused and not _withdraws(version):
                # A read fires an overdue timer, and a rematch has several steps that can each lose.
                route = exchange.request.route
                may_write = route.startswith("GET") or route.endswith("/rematch")
                # A device that is signed out or erased while it takes a seat is refused the token.
                may_write |= exchange.status == 401 and bool(version.of_type("player_joined"))
                # So is one that is banned meanwhile, and the seat is given up.
                if exchange.answer["code"] == "banned":
                    may_write |= bool(version.of_type("player_joined", "player_left"))
                assert may_write, f"{exchange} wrote version {version.number} of {game.id}"


@promise
def a_misplaced_field_is_refused(outcome: Outcome) -> None:
    for exchange in outcome.history.exchanges:
        request = exchange.request
        misplaced = {"POST": request.query, "DELETE": request.body}.get(request.route.split()[0])
        assert not (exchange.ok and misplaced), exchange


@promise
def a_name_is_denied_if_it_holds_a_denied_word_whole_and_only_then(outcome: Outcome) -> None:
    for exchange in outcome.history.exchanges:
        if name := (exchange.request.body or {}).get("name"):
            if name.endswith(DENIED_SPELLINGS):
                assert not exchange.ok, f"{exchange} let {name} in"
            else:
                assert exchange.status != 422 or "/name" not in str(exchange.answer), exchange


@promise
def nothing_fails_but_by_an_outage(outcome: Outcome) -> None:
    assert not outcome.dead_letters, f"these keep failing: {outcome.dead_letters}"
    for line in outcome.history.log_lines:
        assert "error" not in line or line["cause"], f"the server logged {line}"


def _withdraws(version: Version) -> bool:
    """Whether it cancels or turns away a request for a quick game, which had no seat yet."""
    return bool(version.of_type("player_joined") and version.of_type("player_left"))


def _identity(request: Request) -> str:
    # A sign-out replaces only what follows the dot in the token of a profile's seat.
    token = (request.token or "").partition(".")[0] if request.session else request.token
    return f"{request} {request.body} by {token} with the key {request.key}"


def _tells_of(event: Json, move: Json, seat: int) -> bool:
    mover = event["lift"]["lifter"] if "lift" in event else event["seat"]
    is_alike = all(event[name] == value for name, value in move.items() if name != "type")
    return event["type"] in _EVENT_OF_MOVE[move["type"]].split() and mover == seat and is_alike


def _repeats_that_got_another(outcome: Outcome) -> Iterator[tuple[Exchange, Exchange]]:
    firsts: dict[Request, tuple[Exchange, str]] = {}
    for exchange in sorted(outcome.history.exchanges, key=lambda one: one.ended):
        if exchange.ok and exchange.request.key and "token" in (answer := exchange.answer):
            given = answer["profile"]["id"] if "profile" in answer else answer["token"]
            given = given.partition(".")[0]  # A sign-out changes only the rest of a seat's token.
            first, given_first = firsts.setdefault(exchange.request, (exchange, given))
            if given != given_first:
                yield first, exchange


def _only_found(outcome: Outcome, first: Exchange) -> bool:
    """Whether a join or a user's sign-in was given what another request made, which is now gone."""
    if first.request.route == "POST /games/{id}/players":
        seat = outcome.games[first.request.path["id"]].seats[first.answer["seat"]]
        maker, is_gone = seat.joined.exchange, seat.left is not None
    elif first.request.route == "POST /app/sessions":
        profile = outcome.profiles[first.answer["profile"]["id"]]
        maker, is_gone = next(iter(profile.sessions.values())), profile not in outcome.shown
    else:
        return False
    return is_gone and not (maker and maker.request is first.request)
