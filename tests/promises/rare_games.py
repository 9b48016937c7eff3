"""Short games for `record.py`, which store what the usual ones leave out."""

import uuid
from datetime import timedelta
from functools import partial

from meyer_sdk import meyer
from meyer_sdk.meyer import Call, Roll
from meyer_sdk.snyd import Bid, Lift
from meyer_server.table.uptime import Uptime
from tests.support.playing import play, play_out, seated, started
from tests.support.rig import Rig, bearer

HOUSE_RULES = {
    "meyer_costs_two": False,
    "lille_meyer": False,
    "reversed_pairs": True,
    "on_32": "toast",
    "free_order": True,
    "must_raise": True,
    "opener": "loser",
}


def _a_toast_under_a_new_host(rig, keep, rng):
    script = {"dice": [3, 2, 6, 5, 4, 1]}
    ida, bo, eva, kaj = seated(rig.client, "meyer", 4, options=HOUSE_RULES, script=script)
    ida.remove_player(kaj.seat)
    ida.leave()
    bo.start(first_seat=bo.seat, seed="start")
    bo.play(Roll())
    eva.set_away()
    return [[bo, eva]]


def _a_closed_table(rig, keep, rng):
    settings = {"spectators": False, "reveal": False}
    return [started(rig.client, "meyer", options={"on_32": "rethrow"}, settings=settings)]


def _left_alone(rig, keep, rng):
    options = {"stairs": False, "unnamed_bids": False}
    ida, bo = seated(rig.client, "snyd", options=options, script={"dice": [1, 2, 3]})
    for level in ("easy", "expert"):
        ida.remove_player(ida.add_bot(level).game.players[-1].seat)
    ida.start(seed="start")
    bo.leave()
    return [[ida]]


def _left_to_the_bots(rig, keep, rng):
    ida, bo = started(rig.client, "snyd")
    ida.set_away()
    rig.wait(4)
    return [[ida, bo]]


def _profiles_and_an_erased_name(rig, keep, rng):
    token = rig.http.post("/v1/profiles", json={"name": "Ida"}).json()["token"]
    table = {"ruleset": "meyer", "name": "Dice queen", "reference": "club 7"}
    seat = rig.http.post("/v1/games", json=table, headers=bearer(token))
    ida = rig.client.resume(seat.json()["game"]["id"], seat.json()["token"])
    bo, _ = (rig.client.join_game(ida.game.id, name=name) for name in ("Bo", "Eva"))
    rig.send(ida, "DELETE", "/players/2?erase=true")
    ida.start(first_seat=0, seed="start")
    return [[ida, bo]]


def _a_changed_lobby(rig, keep, rng):
    ida, bo, eva = seated(rig.client, players=3, settings={"advice": True})
    ida.leave()
    settings = {"locked": True, "anyone_starts": True, "max_players": 4}
    keep(bo, "PATCH", "", {"expected_version": 4, "settings": settings, "order": [2, 1]})
    return [[bo, eva]]


def _quick_games(rig, keep, rng):
    def ask(profile, **body):
        key = {"Idempotency-Key": str(uuid.UUID(int=rng.getrandbits(128), version=4))}
        body = {"ruleset": "meyer", **body}
        seat = rig.http.post("/v1/quick-games", json=body, headers=key | profile).json()
        return rig.client.resume(seat["game"]["id"], seat["token"])

    made = (rig.http.post("/v1/profiles", json={"name": name}).json() for name in ("Ida", "Bo"))
    ida, bo = (bearer(session["token"]) for session in made)
    winner, quitter = ask(ida), ask(bo)
    quitter.leave()
    alone = ask(ida, bots=False, pool="club")
    rig.wait(120)
    return [[winner], [alone], [ask(ida), ask(bo)]]


def _a_stair(rig, keep, rng):
    ida, bo = started(rig.client, "snyd", options={"dice": 2}, script={"dice": [1, 2, 5, 5]})
    play(ida, Bid(count=1, face=5))
    play(bo, Lift())
    return [[ida, bo]]


def _trumps(suit, rig, keep, rng):
    script = {"deck": [f"{rank}{suit}" for rank in "2345678"]}
    seats = started(rig.client, "brede_mette", options={"transfer_to": "next"}, script=script)
    play_out(seats, rng, moves=1)
    return [seats]


def _a_sign_out(rig, keep, rng):
    ida = rig.client.create_game("snyd", name="Ida")
    profile = rig.client.create_profile(name="Bo")
    bo = profile.join_game(ida.game.id)
    ida.start(first_seat=bo.seat, seed="start")
    profile.sign_out_others()
    play(bo, Bid(count=1, face=5))
    return [[bo, ida]]


def _time_to_add(rig, keep, rng):
    seats = started(rig.client, "brede_mette", 3, settings={"add_seconds": 3})
    play_out(seats, rng, moves=1)
    return [seats]


def _a_round_to_buy(rig, keep, rng):
    options = {"lives": 1, "until": "first_is_out"}
    ida, bo, eva = started(rig.client, "meyer", 3, options=options)
    play(ida, Roll(), Call(value=32))
    play(bo, meyer.Lift())
    return [[ida, bo, eva]]


def _three_ways_to_leave(rig, keep, rng):
    settings = {"turn_seconds": 30, "forfeit_after": 1, "bot_delay_seconds": 0}
    ida, bo, late, quitter, removed = seated(rig.client, players=5, settings=settings)
    ida.start(first_seat=late.seat, seed="start")
    quitter.leave()
    rig.functions.referee.erase(rig.ledger.newest(ida.game.id), removed.seat, removed=True)
    rig.wait(30)
    return [[ida, bo]]


def _an_outage(rig, keep, rng):
    seats = started(rig.client, settings={"turn_seconds": 30})
    rig.now += timedelta(minutes=1)
    restarted = Rig(rig.stores, now=rig.now, ledger={"uptime": partial(Uptime, rig.now)})
    restarted.client.get_game(seats[0].game.id)
    return [seats]


RARE_GAMES = [
    _a_toast_under_a_new_host,
    _a_closed_table,
    _left_alone,
    _left_to_the_bots,
    _profiles_and_an_erased_name,
    _a_changed_lobby,
    _quick_games,
    _a_stair,
    *(partial(_trumps, suit) for suit in "CDHS"),
    _a_sign_out,
    _time_to_add,
    _a_round_to_buy,
    _three_ways_to_leave,
    _an_outage,
]
