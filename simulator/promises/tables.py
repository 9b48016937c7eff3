"""Nobody turns a table against the others at it, and an evening remembers its players."""

from typing import Final

from ..games import Game, Seat, Version
from ..outcome import Outcome
from ..scheduler import DAY, MINUTE
from .registry import promise

_GAMES_A_SEAT_IS_KEPT: Final = 10


@promise
def advice_is_not_turned_on_once_another_person_has_sat(outcome: Outcome) -> None:
    for game in outcome.games.values():
        for version in game.versions:
            changed = [name for one in version.of_type("table_changed") for name in one["changed"]]
            if "advice" in changed and version.of_type("terms_set")[0]["settings"]["advice"]:
                people = {
                    seat.profile_id or seat
                    for seat in game.seats.values()
                    if not seat.bot and seat.joined.number < version.number
                }
                assert len(people) == 1, version.exchange


@promise
def marking_another_away_leaves_two_people_playing_or_waits_a_day(outcome: Outcome) -> None:
    seat_of = {given["token"]: given["seat"] for _, given in outcome.seats_given()}
    for exchange in outcome.history.answered("PATCH /games/{id}/players/{seat}"):
        request, game = exchange.request, outcome.games[exchange.request.path["id"]]
        version = next((one for one in game.versions if one.exchange is exchange), None)
        if version and seat_of[request.token] != request.path["seat"]:
            earlier = game.versions[: version.number - 1]
            turn = [one for one in earlier if one.of_type("turn_started")][-1]
            others = _people_playing(game, earlier[-1]) - {request.path["seat"]}
            assert version.at - turn.by.began >= (MINUTE if len(others) > 1 else DAY), exchange


@promise
def a_profile_gets_its_seat_of_the_evening_back(outcome: Outcome) -> None:
    for game in outcome.games.values():
        first_seats = {seat.profile_id: seat for seat in reversed(game.seats.values())}
        for profile_id, seat in first_seats.items():
            if profile_id and (last := _last_seat(outcome, game, profile_id)) and not last.erased:
                assert seat.number == last.number, f"{profile_id} has another seat in {game.id}"


@promise
def a_view_says_why_a_player_left(outcome: Outcome) -> None:
    for seen in outcome.sightings:
        for player in seen.view["players"] if seen.view else ():
            seat, reason = seen.game.seats[player["seat"]], None
            if player["left"] and seat.left:
                timed_out = [one["seat"] for one in seat.left.of_type("turn_timed_out")]
                reason = "removed" if seat.removed else "left"
                reason = "timeouts" if seat.number in timed_out else reason
            assert player["left_because"] == reason, seen.source


def _people_playing(game: Game, version: Version) -> set[int]:
    events = game.events_until(version.number)
    away = {one["seat"]: one["away"] for one in events if one["type"] == "away_changed"}
    gone = {one["seat"] for one in events if one["type"] == "player_left"}
    gone |= {seat for one in events if one["type"] == "players_out" for seat in one["seats"]}
    return {seat for seat in game.order if not (game.seats[seat].bot or away.get(seat))} - gone


def _last_seat(outcome: Outcome, game: Game, profile_id: str) -> Seat | None:
    for _ in range(_GAMES_A_SEAT_IS_KEPT):
        if not game.previous_id or (game := outcome.games[game.previous_id]).deleted:
            break
        if seats := [seat for seat in game.seats.values() if seat.profile_id == profile_id]:
            return seats[-1]
    return None
