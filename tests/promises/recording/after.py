"""Sessions of requests to a reopened snapshot. Later releases must give the same answers.

None of them makes a game or a profile, whose secrets would be random.
"""

import uuid
from types import SimpleNamespace

from meyer_sdk.meyer import Call, Lift, Roll
from tests.support.people import Caller
from tests.support.playing import play


def reads(world):
    """Every token, the stats, the lists page by page, and the leaderboard. None of it writes."""
    for name, known in world.names["callers"].items():
        if known["id"]:
            world.caller(name).send("GET", "/me")
        else:
            world.caller(name).send("GET", f"/app/games/{world.games['friendly']}")
    ingeborg = world.caller("Ingeborg")
    ingeborg.ask("GET", f"/profiles/{world.caller('Banned').id}")
    assert len(ingeborg.ask("GET", "/leaderboards/meyer")["entries"]) == 2
    assert _pages(ingeborg, "finished=true&limit=4") == 3
    assert _pages(ingeborg, "limit=2") == 2
    assert world.caller("Waiting").games() == [world.games["waiting"]]


def repeats(world):
    """Each request with a key is sent again, and one key is sent with another body."""
    for sent in world.names["repeats"]:
        caller = Caller(world, SimpleNamespace(key=sent["app_key"]), sent["token"])
        caller.send("POST", sent["path"], sent["body"], sent["key"])
    assert caller.send("POST", sent["path"], {"ruleset": "meyer"}, sent["key"]).is_error


def signing_in(world):
    """Link codes, an external id, a ban, and signing the other devices out."""
    ingeborg, backend, codes = (
        world.caller("Ingeborg"),
        world.caller("backend"),
        world.names["codes"],
    )
    nobody = Caller(world, ingeborg.app, None)
    assert nobody.send("POST", "/sessions", {"code": codes["used"]}, uuid.uuid4()).is_error
    linked = nobody.session("/sessions", {"code": codes["unused"]}, uuid.uuid4())
    assert nobody.send("POST", "/sessions", {"code": codes["unused"]}, uuid.uuid4()).is_error
    user = {"external_id": "user-4711", "name": "Unused"}
    assert backend.session("/app/sessions", user, uuid.uuid4()).id == ingeborg.id
    taken = user | {"external_id": "another", "profile_token": ingeborg.token}
    assert backend.refused("POST", "/app/sessions", taken, uuid.uuid4())[1] == "already_linked"

    linked.ask("DELETE", "/me/sessions")
    linked.ask("GET", "/me")
    for name in ("Ingeborg", "second device", "signed out"):
        assert world.caller(name).send("GET", "/me").is_error

    banned = world.caller("Banned")
    assert banned.refused("POST", f"/games/{world.games['lobby']}/players", {})[1] == "banned"
    backend.ask("PATCH", f"/app/profiles/{banned.id}", {"banned": False})
    assert len(banned.ask("GET", "/leaderboards/meyer")["entries"]) == 3


def renaming(world):
    bodil = world.caller("Bodil")
    bodil.ask("PATCH", "/me", {"name": "Bodil the Bold"})
    assert "Bodil the Bold" in bodil.send("GET", "/leaderboards/meyer").text
    world.caller("backend").ask("PATCH", f"/app/profiles/{bodil.id}", {"banned": True})
    assert len(world.caller("Ingeborg").ask("GET", "/leaderboards/meyer")["entries"]) == 1


def playing_on(world):
    """A friendly and a rated game end, and are counted on top of the old ones."""
    ingeborg, bodil, carsten = map(world.caller, ("Ingeborg", "Bodil", "Carsten"))
    host, guest = (
        world.client.resume(world.games["friendly"], token)
        for token in world.names["seats"].values()
    )
    play(host, Roll(), Call(value=32))
    play(guest, Lift())
    for quitter in (ingeborg, bodil):
        games = quitter.ask("GET", "/me/games")["games"]
        quitter._handle(next(g for g in games if g["game"]["id"] == world.games["rated"])).leave()
    for one in (ingeborg, bodil, carsten):
        one.ask("GET", "/me/games?finished=true&limit=3")
        one.ask("GET", "/me")
    assert ingeborg.rating()[1] == 11
    assert ingeborg.games() == [world.games["lobby"]]
    ingeborg.ask("GET", "/leaderboards/meyer")


def matching(world):
    """Who waits keeps the seat, and is found by the next to ask alike."""
    waiting, table = world.caller("Waiting"), world.games["waiting"]
    other = ("POST", "/quick-games", {"ruleset": "meyer"}, uuid.uuid4())
    assert waiting.refused(*other)[1] == "already_waiting"
    assert waiting.quick(ruleset="snyd").game.id == table
    snyd = ("POST", "/quick-games", {"ruleset": "snyd"}, uuid.uuid4())
    assert world.caller("Carsten").refused(*snyd)[1] == "already_waiting"
    game = world.caller("Walther").quick(ruleset="snyd").game
    assert (game.id, game.status) == (table, "playing")


def just_ended(world):
    """A game whose end no follower has seen is listed as finished at once."""
    unsettled = world.caller("Unsettled")
    assert unsettled.games("finished=true") == [world.games["unsettled"]]
    assert unsettled.games() == []


def caught_up(world):
    """Every waiting message is handled first. The sweep then counts no game a second time."""
    for name, known in world.names["callers"].items():
        if known["id"]:
            world.caller(name).send("GET", "/me")
            world.caller(name).send("GET", "/me/games?finished=true&limit=1")
    world.caller("Ingeborg").ask("GET", "/leaderboards/meyer")


def friends(world):
    """Each side of each friendship, an invitation that opens a locked table, and the devices."""
    freja, frode, asker = map(world.caller, ("Freja", "Frode", "Asker"))
    for one in (freja, frode, asker, world.caller("Pest")):
        assert one.ask("GET", "/me/friends")["friends"]
    assert [one.ask("GET", "/me/device")["kind"] for one in (freja, frode)] == ["web", "expo"]
    [invitation] = freja.ask("GET", "/me/invitations")["invitations"]
    join = ("POST", f"/games/{invitation['game_id']}/players", {})
    assert asker.refused(*join)[1] == "table_locked"
    assert freja.ask("PUT", f"/me/friends/{asker.id}")["state"] == "friend"
    freja.ask("GET", "/me/export")
    freja.ask("DELETE", f"/me/friends/{frode.id}")
    assert freja.ask("GET", "/me/invitations") == {"invitations": []}

    asker.ask("PUT", "/me/device", world.names["phone"])  # Frode has handed his phone on.
    assert frode.ask("GET", "/me/device")["kind"] is None


def moderating(world):
    """Blocks, reports, a ban that has outlasted its profile, denied names and usage."""
    freja, pest, backend = map(world.caller, ("Freja", "Pest", "community's backend"))
    assert freja.ask("GET", "/me/blocks")["blocks"] == [{"profile_id": pest.id, "name": "Pest"}]
    join = ("POST", f"/games/{world.games['blocked']}/players", {})
    assert pest.refused(*join)[1] == "table_locked"
    assert freja.refused("PATCH", "/me", {"name": "Din Klovn"})[0] == 422
    assert any(day["games_finished"] for day in backend.ask("GET", "/app/usage?days=2")["days"])

    first, _ = backend.ask("GET", "/app/reports")["reports"]
    backend.ask("DELETE", f"/app/reports/{first['id']}")
    assert len(backend.ask("GET", "/app/reports")["reports"]) == 1
    freja.ask("GET", "/me/export")

    user = {"external_id": "user-666", "name": "Troll"}
    assert backend.refused("POST", "/app/sessions", user)[1] == "banned"
    world.caller("Troll").ask("DELETE", "/me")  # Only the token that erased it can repeat that.


def _pages(caller, query, cursor=""):
    cursor = caller.ask("GET", f"/me/games?{query}&cursor={cursor}")["next_cursor"]
    return 1 + (_pages(caller, query, cursor) if cursor else 0)


SESSIONS = [
    reads,
    repeats,
    signing_in,
    renaming,
    playing_on,
    matching,
    just_ended,
    caught_up,
    friends,
    moderating,
]
