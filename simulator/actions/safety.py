"""What a player does about another, and about what is kept of themselves."""

from contextlib import suppress
from functools import partial

from ..client import Client, HeldSeat, Pass, Refused
from ..friends import BLOCK
from ..world import DENIED_SPELLINGS
from .profiles import get_a_profile, newcomer
from .quick_games import ask_for_a_quick_game
from .registry import action


@action(1.5)
def block(client: Client) -> None:
    client.as_profile(BLOCK, profile_id=client.some_profile())


@action(2)
def block_while_both_ask_for_a_quick_game(client: Client) -> None:
    other = client.another()
    blocker, blocked = client.rng.sample([client, other], 2)

    def block_and_ask() -> None:
        if blocked.profile_id:
            blocker.as_profile(BLOCK, profile_id=blocked.profile_id)
        ask_for_a_quick_game(other)

    client.overtake(partial(ask_for_a_quick_game, client), by=block_and_ask)


@action(0.5)
def arrive_in_turn_after_blocks(client: Client) -> None:
    """Four strangers ask for tables of two, in a pool of their own."""
    strangers = [newcomer(client) for _ in range(4)]
    for blocked in strangers[1 : client.pick([2, 3, 3])]:
        strangers[0].as_profile(BLOCK, profile_id=blocked.profile_id)
    if client.chance(0.5):
        client.rng.shuffle(strangers)
    body = {"ruleset": "meyer", "players": 2, "bots": False, "pool": client.world.new_name("Pool")}
    seats = [
        one.hold(one.as_profile("POST /quick-games", body, keyed=True), one.session)
        for one in strangers
    ]
    for one, held in zip(strangers, seats, strict=True):
        if held.game.turn:  # Or its turns would have to run out, which is slow.
            one.as_player(held, "DELETE /games/{id}/players/{seat}")


@action(2)
def block_from_a_lobby(client: Client) -> None:
    game = client.seat_in("lobby").game
    ones_there = [seat.profile_id for seat in game.seats.values() if seat.profile_id]
    other = client.pick([*ones_there, client.some_profile()])
    if other == client.profile_id:
        raise Pass
    client.as_profile(BLOCK, profile_id=other)


@action(1.5)
def unblock(client: Client) -> None:
    blocks = client.as_profile("GET /me/blocks")["blocks"] if _has_sent(client, BLOCK) else []
    other = client.pick(blocks)["profile_id"]
    end = partial(client.as_profile, "DELETE /me/blocks/{profile_id}", profile_id=other)
    if client.chance(0.5):
        end()
    else:
        client.overtake(partial(ask_for_a_quick_game, client), by=end)


@action(3)
def report(client: Client) -> None:
    """Also from a seat that it has left, and often twice."""
    held = client.pick(list(client.seats.values())[-2:])
    seat = client.pick([seat for seat in held.game.seats if seat != held.number])
    for _ in range(client.pick([1, 1, 2])):
        _report(client, held, seat)


@action(0.3)
def report_what_is_being_erased(client: Client) -> None:
    held = client.pick(list(client.seats.values()))
    seat = client.pick([seat for seat in held.game.seats.values() if seat.number != held.number])
    erasures = [
        partial(client.as_backend, "DELETE /app/games/{id}", id=held.game.id),
        partial(client.as_backend, "DELETE /app/profiles/{profile_id}", profile_id=seat.profile_id),
        partial(client.as_profile, "DELETE /me"),
    ]
    client.overtake(partial(_report, client, held, seat.number), by=client.pick(erasures))


@action(1)
def export(client: Client) -> None:
    if not client.seats:
        raise Pass
    client.as_profile("GET /me/export")


@action(5)
def try_to_shed_a_ban(client: Client) -> None:
    """It tries an old seat and its export, and then erases itself, so as to sign in anew."""
    answers = (one for one in client.world.history.exchanges if one.status == 403)
    if not any(
        one.request.token == client.session and one.answer["code"] == "banned" for one in answers
    ):
        raise Pass
    with suppress(Pass, Refused):
        client.pick([report, export])(client)
    client.as_profile("DELETE /me")
    client.session = None
    with suppress(Refused):
        get_a_profile(client)
    if client.external_id and client.chance(0.7):
        client.as_backend("DELETE /app/bans", query={"external_id": client.external_id})


@action(0.7)
def try_a_denied_name(client: Client) -> None:
    name = {"name": f"{client.world.new_name()} {client.pick([*DENIED_SPELLINGS])}"}
    user = name | {"external_id": client.world.new_name("User")}
    lobby = client.pick(client.games_in("lobby") or [None])
    held = lobby and client.seats.get(lobby.id)
    tries = [
        lambda: client.as_anyone("POST /profiles", name, keyed=True),
        lambda: client.as_anyone("POST /games", name | {"ruleset": "meyer"}, keyed=True),
        lambda: client.as_profile("PATCH /me", name),
        lambda: client.as_backend("POST /app/sessions", user, keyed=True),
        lambda: client.as_backend(
            "PATCH /app/profiles/{profile_id}", name, profile_id=client.some_profile()
        ),
    ]
    if held:
        tries.append(lambda: client.as_player(held, "POST /games/{id}/bots", name, keyed=True))
    if lobby:
        route = "POST /games/{id}/players"
        tries.append(lambda: client.as_anyone(route, name, keyed=True, id=lobby.id))
    client.pick(tries)()


def _report(client: Client, held: HeldSeat, seat: int) -> None:
    reason = client.pick(["name", "abuse", "cheating", "other"])
    body = {"seat": seat, "reason": reason, "note": client.world.new_name("Note")}
    client.as_player(held, "POST /games/{id}/reports", body)


def _has_sent(client: Client, route: str) -> bool:
    return any(request.route == route for request in client.sent)
