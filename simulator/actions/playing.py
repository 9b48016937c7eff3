"""What a player does at a table."""

from contextlib import suppress
from functools import partial
from typing import Final

from ..client import Client, HeldSeat, Pass, Refused
from ..scheduler import MINUTE
from .registry import action

_REPEATABLE_FOR_EVER: Final = (
    "POST /games",
    "PATCH /games/{id}",
    "POST /games/{id}/players",
    "POST /games/{id}/bots",
    "POST /games/{id}/moves",
    "POST /profiles",
    "POST /sessions",
)


@action(200)
def play_a_turn(client: Client) -> None:
    held = client.seat_in("playing")
    is_on_turn = held.game.turn and held.game.turn["seat"] == held.number
    if not is_on_turn and client.chance(0.99):
        raise Pass
    if client.chance(0.9):  # Or else the move may be stale.
        held.view = client.as_player(held, "GET /games/{id}")
    for _ in range(4):
        _move(client, held)


@action(20)
def make_two_moves_at_once(client: Client) -> None:
    held = client.seat_in("playing")
    if not held.game.turn or held.game.turn["seat"] != held.number:
        raise Pass
    held.view = client.as_player(held, "GET /games/{id}")
    with suppress(Refused):  # One of them should be.
        client.world.scheduler.each(partial(_move, client), [held, held])


@action(1)
def go_away_or_come_back(client: Client) -> None:
    held = client.seat_in("lobby", "playing")
    away = not held.game.seats[held.number].away
    client.as_player(held, "PATCH /games/{id}/players/{seat}", {"away": away})


@action(4)
def mark_another_away(client: Client) -> None:
    held = client.seat_in("playing")
    if not held.game.settings["turn_seconds"]:
        client.world.scheduler.sleep(MINUTE)
    seat = held.game.turn["seat"] if held.game.turn else 0
    client.as_player(held, "PATCH /games/{id}/players/{seat}", {"away": True}, seat=seat)


@action(1)
def leave(client: Client) -> None:
    client.as_player(client.seat_in("lobby", "finished"), "DELETE /games/{id}/players/{seat}")


@action(1)
def quit_a_game_that_goes_on(client: Client) -> None:
    seats = [held for held in client.seats.values() if held.is_taken and held.game.turn]
    held = client.pick([one for one in seats if len(one.game.order) - len(one.game.quitters) > 2])
    client.as_player(held, "DELETE /games/{id}/players/{seat}")


@action(1.5)
def quit_a_game(client: Client) -> None:
    client.as_player(client.seat_in("playing"), "DELETE /games/{id}/players/{seat}")


@action(0.7)
def erase_a_seat(client: Client) -> None:
    held = client.pick(list(client.seats.values()))
    client.as_player(held, "DELETE /games/{id}/players/{seat}", query={"erase": True})


@action(0.2)
def misplace_a_field(client: Client) -> None:
    held = client.seat_in("lobby", "playing")
    if client.chance(0.5):
        field = client.pick(["erase", "only_in_lobby"])
        client.as_player(held, "DELETE /games/{id}/players/{seat}", {field: True})
    else:
        client.as_player(held, "POST /games/{id}/start", query={"first_seat": held.number})


@action(0.7)
def react(client: Client) -> None:
    held = client.seat_in("lobby", "playing", "finished")
    client.as_player(held, "POST /games/{id}/reactions", {"reaction": "cheers"})


@action(1)
def send_an_old_request_again(client: Client) -> None:
    client.send(
        client.pick([request for request in client.sent if request.route in _REPEATABLE_FOR_EVER])
    )


def _move(client: Client, held: HeldSeat) -> None:
    moves = held.view["legal_moves"]
    kind = client.pick(sorted({move["type"] for move in moves}))  # Many bids, but one lift.
    move = client.pick([move for move in moves if move["type"] == kind])
    body = {"move": move, "expected_version": held.view["version"]}
    client.as_player(held, "POST /games/{id}/moves", body)
