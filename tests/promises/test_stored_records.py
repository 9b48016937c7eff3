"""The records and the waiting messages that a release has stored work on, seen from outside."""

import json
import uuid
from hashlib import sha256

import pytest

from meyer_sdk import verify_webhook
from tests.promises.releases import lines
from tests.promises.reopening import RELEASE_1_1, every_message
from tests.promises.replaying import holding, on_both_stores, on_dynamodb_alone, only, replay
from tests.support.people import Caller
from tests.support.receiver import Receiver
from tests.support.rig import bearer
from tests.support.stores import SLOW_DYNAMODB

DAY = 24 * 3600
ONE_WIN = {"meyer": (1, 1, 0)}


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


def version_of(world, game):
    """From the log, since reading a game would fire its overdue timer."""
    return len([item for item in world.stored(only=["log"]) if world.games[game] in item])


def posted(world, receiver):
    """Delivers the webhooks that are due, and gives the body and headers of each."""
    world.rig.catch_up()
    world.rig.deliver_webhooks()
    return [receiver.received.get() for _ in range(receiver.received.qsize())]


def assert_erased(world, name, external_id):
    profile_id = world.caller(name).id
    handle = sha256(profile_id.encode()).hexdigest()[:32]
    assert [item for text in (name, external_id, handle) for item in holding(world, text)] == []
    [tombstone] = holding(world, profile_id)
    assert "erasure#all" in tombstone
    assert world.caller(name).refused("GET", "/me")[0] == 401


@on_both_stores
def test_tokens_stats_lists_and_leaderboards_read_as_before_and_write_nothing(reopen, snapshot):
    world = reopen()
    before = world.stored()
    replay(world, snapshot, "reads")
    assert world.stored() == before


@on_both_stores
@pytest.mark.parametrize("session", ["repeats", "signing_in", "renaming", "just_ended"])
def test_requests_are_answered_as_the_release_answered_them(reopen, snapshot, session):
    replay(reopen(), snapshot, session)


@on_both_stores
def test_old_games_are_played_to_their_end_and_counted_on_top_of_the_others(reopen, snapshot):
    world = reopen()
    bodil = world.caller("Bodil")
    before, _ = bodil.rating()

    def with_bodils_loss(request, then):
        """She is the second to leave the rated game, which release 1.1 did not count as a loss."""
        if snapshot != RELEASE_1_1:
            return then
        hers = bodil.token in request["headers"]["authorization"]
        if "leaderboards" in request["url"]:
            then["body"]["entries"][1]["rating"] = bodil.rating()[0]
        elif hers and "finished" in request["url"]:
            then["body"]["games"][0]["rating_change"] = bodil.rating()[0] - before
        elif hers and request["url"] == "/v1/me":
            then["body"]["stats"][0] |= {"lost": 2, "rating": bodil.rating()[0]}
        return then

    replay(world, snapshot, "playing_on", amended=with_bodils_loss)
    assert bodil.rating()[0] < before


@on_both_stores
@pytest.mark.parametrize("snapshot", [RELEASE_1_1], ids=["1.1.0"])
def test_who_was_waiting_keeps_the_seat_and_is_found_by_the_next_to_ask(reopen, snapshot, games):
    world = reopen()
    carsten = world.caller("Carsten")
    replay(world, snapshot, "matching", until=carsten.token)
    # Release 1.1 gave him a second quick game while he was still in play in his first.
    ask = ("POST", "/quick-games", {"ruleset": "snyd"}, uuid.uuid4())
    assert carsten.refused(*ask) == (409, "already_waiting")
    game = carsten.session("/profiles", {"name": "Eva"}).quick(ruleset="snyd").game
    assert (game.id, game.status) == (games["waiting"], "playing")


def test_a_sign_out_ends_the_seat_tokens_that_the_release_gave_out(reopen, games):
    world = reopen()
    ingeborg, path = world.caller("Ingeborg"), f"/v1/games/{games['friendly']}"
    ingeborg.ask("DELETE", "/me/sessions")
    old_token = world.names["seats"]["Ingeborg"]
    assert world.rig.http.get(path, headers=bearer(old_token)).status_code == 401
    listed = {one["game"]["id"]: one["token"] for one in ingeborg.ask("GET", "/me/games")["games"]}
    assert world.rig.http.get(path, headers=bearer(listed[games["friendly"]])).is_success


def test_the_whole_backlog_is_worked_off_and_no_game_is_counted_twice(reopen, snapshot):
    world = reopen(waiting=every_message, stream=True)
    replay(world, snapshot, "caught_up")
    assert [line for line in world.rig.log_lines if line["level"] == "ERROR"] == []
    assert_erased(world, "Halfway", "user-0815")


def test_an_old_profile_plays_a_new_rated_game(reopen):
    world = reopen()
    ingeborg, bodil = world.caller("Ingeborg"), world.caller("Bodil")
    for quitter in (ingeborg, bodil):
        [entry] = (e for e in quitter.ask("GET", "/me/games")["games"] if e["game"]["rated"])
        world.client.resume(entry["game"]["id"], entry["token"]).leave()
    (rating, games), finished = ingeborg.rating(), ingeborg.games("finished=true")
    seat = ingeborg.quick()
    bodil.quick().leave()
    assert ingeborg.rating()[0] > rating
    assert ingeborg.rating()[1] == games + 1
    assert ingeborg.games("finished=true") == [seat.game.id, *finished]


@pytest.mark.parametrize("store", ["sqlite", SLOW_DYNAMODB])
def test_erasing_an_old_profile_leaves_nothing_of_it(reopen):
    world = reopen()
    stats = world.caller("Bodil").stats
    world.caller("Ingeborg").ask("DELETE", "/me")
    assert_erased(world, "Ingeborg", "user-4711")
    assert holding(world, "Dice queen") == []
    assert world.caller("Bodil").stats["snyd"] == stats["snyd"]


def test_erasing_every_old_profile_leaves_no_record_of_any(reopen, snapshot):
    world = reopen(waiting=only("janitor", chore="erase_profile"))  # One is half erased already.
    world.rig.wait(60)
    for name, known in world.names["callers"].items():
        if known["id"]:
            world.caller(name).send("DELETE", "/me")
    kinds = {item.partition("#")[0] for item in world.stored(only=["records"])}
    kept = {"app", "receiver", "pool", "erasure", "usage"}
    if snapshot != RELEASE_1_1:
        kept |= {"app_key", "arriving", "ban", "brake", "denied_names", "flagged"}
        kept |= {"push_key", "push_secret"}
    assert kinds == kept


@on_both_stores
def test_an_erasure_that_was_half_done_is_finished(reopen, receiver):
    world = reopen(waiting=only("janitor", chore="erase_profile"), stream=True, url=receiver.url)
    assert holding(world, "Halfway")
    world.rig.wait(60)
    assert_erased(world, "Halfway", "user-0815")
    [(body, _)] = posted(world, receiver)
    assert json.loads(body)["data"]["external_id"] == "user-0815"


@pytest.mark.parametrize(
    ("waiting", "erased"),
    [
        (only("janitor", chore="scrub_game"), ["Expelled"]),
        (only("janitor", chore="purge_game"), ["Purged"]),
        (only("janitor", chore="sweep_erasures"), ['"Restored"', "Restored game", "Restored seat"]),
        (only("fanout", follower="janitor"), ["Forgotten"]),
    ],
    ids=["scrub_game", "purge_game", "sweep_erasures", "fanout"],
)
def test_a_waiting_message_erases_what_it_was_to(reopen, waiting, erased):
    world = reopen(waiting=waiting)
    assert all(holding(world, text) for text in erased)
    world.rig.wait(2)
    assert not any(holding(world, text) for text in erased)


@pytest.mark.parametrize(
    ("waiting", "winner"),
    [
        (only("summary"), "Unsettled"),
        (only("janitor", chore="review_game"), "Reviewed"),
        (only("janitor", chore="sweep_games"), "Reviewed"),
        (only("fanout", follower="summaries"), "Retried"),
    ],
    ids=["summary", "review_game", "sweep_games", "fanout"],
)
def test_a_waiting_message_counts_a_game_that_has_ended(reopen, waiting, winner):
    world = reopen(waiting=waiting)
    world.rig.stop_following()
    assert world.caller(winner).stats == {}
    world.rig.wait(2)
    world.rig.catch_up()
    assert world.caller(winner).stats == ONE_WIN


@pytest.mark.parametrize("chore", ["expire_game", "expire_profile", "sweep_profiles"])
def test_a_waiting_message_applies_the_apps_retention(reopen, chore):
    world = reopen(waiting=only("janitor", chore=chore))
    game = ("strict backend", f"/app/games/{world.games['expiring']}")
    name, path = game if chore == "expire_game" else ("Expiring", "/me")
    world.rig.wait(29 * DAY)
    assert world.caller(name).send("GET", path).is_success
    world.rig.wait(2 * DAY)
    assert world.caller(name).send("GET", path).is_client_error


@pytest.mark.parametrize(
    ("waiting", "game"),
    [
        (only("wake-up"), "waiting"),
        (only("wake-up"), "rated"),
        (only("fanout", follower="wake-ups"), "retried start"),
    ],
    ids=["bots", "turn", "fanout"],
)
def test_a_waiting_message_fires_its_timer(reopen, waiting, game):
    world = reopen(waiting=waiting)
    version = version_of(world, game)
    world.rig.wait(2)
    assert version_of(world, game) == version
    world.rig.wait(60)
    assert version_of(world, game) > version


def test_waiting_webhooks_are_posted_as_they_were_with_both_secrets(reopen, snapshot, receiver):
    world = reopen(waiting=only("webhook"), url=receiver.url)
    queued = [
        json.loads(m["message"]) for m in lines(snapshot, "queues") if m["queue"] == "webhook"
    ]
    tries = {(bool(m.get("failures")), bool(m.get("waited"))) for m in queued}
    assert tries == {(False, False), (True, False), (False, True)}, "untried, failed and postponed"
    assert posted(world, receiver) == [], "the receiver is slow, and has had its turn"

    world.rig.wait(3600)
    posts = posted(world, receiver)
    stopped = world.games["stopped webhook"]
    due = {m["id"]: m["body"].encode() for m in queued if stopped not in m["id"]}
    assert len(posts) == len(due) == len(queued) - 1
    assert {headers["webhook-id"]: body for body, headers in posts} == due
    for secret in world.names["webhook_secrets"]:
        assert verify_webhook(*posts[0], secret=secret).type.startswith("game.")


def test_a_waiting_retry_of_the_stream_sends_its_webhook(reopen, games, receiver):
    waiting = only("fanout", follower="webhooks", game_id=games["retried end"])
    world = reopen(waiting=waiting, url=receiver.url)
    world.rig.wait(60)
    [(body, _)] = posted(world, receiver)
    assert json.loads(body)["type"] == "game.finished"


@on_dynamodb_alone
def test_open_sockets_are_still_pushed_to(reopen, games):
    world = reopen(waiting=only("fanout", follower="pushes", game_id=games["retried start"]))
    received = {socket_id: [] for socket_id in ("player", "spectator", "retried")}
    for socket_id, texts in received.items():
        world.rig.runtime.sockets[socket_id] = texts.append
    world.rig.wait(2)
    assert json.loads(*received["retried"])["game"]["status"] == "playing"

    host = world.client.resume(games["friendly"], world.names["seats"]["Ingeborg"])
    host.react("wow")
    host.play(host.game.legal_moves[0])
    reaction, update = map(json.loads, received["player"])
    assert (reaction["type"], update["game"]["you"]) == ("reaction", 1)
    assert "terning" in update["events"][0]["text"]
    assert json.loads(*received["spectator"])["game"]["you"] is None

    world.rig.say("player", json.dumps({"action": "subscribe", "game_id": games["lobby"]}))
    received["player"].clear()
    host.play(host.game.legal_moves[0])
    assert received["player"] == []


@on_dynamodb_alone
def test_limits_that_were_reached_still_hold(reopen, games):
    world = reopen()
    strict = Caller(world, world.caller("Expiring").app, None)
    assert strict.refused("POST", "/profiles", {"name": "Second"})[0] == 429
    assert strict.refused("POST", "/games", {"ruleset": "meyer", "name": "Third"})[0] == 429

    def react():
        path, token = f"/v1/games/{games['friendly']}/reactions", world.names["seats"]["Bodil"]
        return world.rig.http.post(path, json={"reaction": "wow"}, headers=bearer(token))

    assert react().status_code == 429
    world.rig.wait(3)
    assert react().status_code == 204
