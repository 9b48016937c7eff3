import uuid

import pytest

from meyer_server.api.routes.catalog import OPERATIONS
from tests.support.interleaving import overtaken
from tests.support.people import Caller, World

UNAUTHORIZED = (401, "unauthorized")


def code_of(profile):
    return {"code": profile.ask("POST", "/me/link-codes")["code"]}


def test_a_profile_is_made_read_and_renamed_and_its_seats_keep_their_names(world):
    ida, bo = world.profile(" Ida "), world.profile("Bo")
    assert ida.token.startswith("profile.")
    assert (
        bo.ask("GET", f"/profiles/{ida.id}")
        == ida.ask("GET", "/me")
        == {"id": ida.id, "name": "Ida", "created_at": "2026-01-01T12:00:00Z", "stats": []}
    )
    before = ida.create()
    assert ida.ask("PATCH", "/me", {"name": "Ida K"})["name"] == "Ida K"
    assert [seat.refresh().players[0].name for seat in (before, ida.create())] == ["Ida", "Ida K"]


def test_a_new_phone_signs_in_by_a_code_as_typed_and_plays_the_same_seat(world):
    ida = world.profile("Ida")
    seat, code = ida.create(), code_of(ida)["code"]
    assert len(code) * 5 >= 60
    phone = world.nobody.session("/sessions", {"code": f" {code[:6]}-{code[6:].lower()}\u200b"})
    assert (phone.id, phone.ask("GET", "/me/games")["games"][0]["token"]) == (ida.id, seat.token)
    assert phone.token != ida.token


def test_a_code_works_once_for_ten_minutes_in_its_own_app(world):
    ida = world.profile("Ida")
    once, late = code_of(ida), code_of(ida)
    assert world.outsider.refused("POST", "/sessions", once) == UNAUTHORIZED
    world.rig.wait(599)
    world.nobody.session("/sessions", once)
    assert world.nobody.refused("POST", "/sessions", once) == UNAUTHORIZED
    world.rig.wait(1)
    for code in (late, {"code": ""}, {"code": "Søren 🎲"}):
        assert world.nobody.refused("POST", "/sessions", code) == UNAUTHORIZED


def test_two_devices_that_use_one_code_at_once_get_one_session(either_world):
    nobody, code = either_world.nobody, code_of(either_world.profile("Ida"))
    faster = overtaken(
        either_world.stores, by=lambda: nobody.session("/sessions", code), before="write"
    )
    with faster as winners:
        assert nobody.refused("POST", "/sessions", code) == UNAUTHORIZED
    assert winners[0].ask("GET", "/me")["name"] == "Ida"


def test_profiles_sessions_and_codes_are_repeated_by_their_key(world):
    ida = world.profile("Ida")
    for caller, path, body, other in [
        (world.nobody, "/profiles", {"name": "Bo"}, {"name": "Eva"}),
        (ida, "/me/link-codes", None, None),
        (world.nobody, "/sessions", code_of(ida), code_of(ida)),
        (
            world.backend,
            "/app/sessions",
            {"external_id": "7", "name": "A"},
            {"external_id": "7", "name": "B"},
        ),
    ]:
        key = uuid.uuid4()
        first, stored = caller.send("POST", path, body, key), world.stored()
        again = caller.send("POST", path, body, key)
        assert (again.status_code, again.json()) == (201, first.json())
        assert ["Idempotent-Replayed" in answer.headers for answer in (first, again)] == [
            False,
            True,
        ]
        if other:
            assert caller.refused("POST", path, other, key) == (422, "idempotency_key_reused")
        assert world.stored() == stored


def test_signing_the_others_out_ends_their_sessions_and_codes(world):
    key = uuid.uuid4()
    ida = world.nobody.session("/profiles", {"name": "Ida"}, key=key)
    seat, phone = ida.create(), world.nobody.session("/sessions", code_of(ida))
    code = code_of(ida)
    phone.ask("DELETE", "/me/sessions")
    assert ida.refused("GET", "/me") == UNAUTHORIZED
    assert world.nobody.refused("POST", "/sessions", code) == UNAUTHORIZED
    assert world.nobody.refused("POST", "/profiles", {"name": "Ida"}, key) == UNAUTHORIZED
    assert phone.games() == [seat.game.id]


def test_of_two_devices_that_sign_each_other_out_at_once_one_stays(either_world):
    ida = either_world.profile("Ida")
    phone = either_world.nobody.session("/sessions", code_of(ida))
    with overtaken(
        either_world.stores, by=lambda: phone.ask("DELETE", "/me/sessions"), before="write"
    ):
        assert ida.refused("DELETE", "/me/sessions") == UNAUTHORIZED
    assert phone.ask("GET", "/me")["id"] == ida.id


def test_a_profile_keeps_its_fifty_newest_sessions_and_five_newest_codes(world):
    first, second, *_, last = (world.user("7", "Ida") for _ in range(51))
    assert (first.refused("GET", "/me"), second.games()) == (UNAUTHORIZED, [])
    oldest, *newest = (code_of(last) for _ in range(6))
    assert world.nobody.refused("POST", "/sessions", oldest) == UNAUTHORIZED
    assert world.nobody.session("/sessions", newest[0]).id == last.id


def test_a_seats_token_is_no_profiles_nor_the_other_way_round(world):
    ida = world.profile("Ida")
    seat = ida.create()
    assert ida.refused("GET", f"/games/{seat.game.id}") == UNAUTHORIZED
    for token in (seat.token, f"profile.{ida.id}.{seat.token}", f"profile.{ida.id}", "profile."):
        assert Caller(world, ida.app, token).refused("GET", "/me") == UNAUTHORIZED


def test_no_token_code_or_key_is_stored_or_logged(world):
    ida, key = world.user("7", "Ida"), uuid.uuid4()
    seat, code = ida.create(), code_of(ida)
    phone = world.nobody.session("/sessions", code, key=key)
    written = " ".join(world.stored()) + world.rig.output.getvalue()
    secrets = [caller.token.rpartition(".")[2] for caller in (ida, phone, world.backend)]
    assert [s for s in (*secrets, seat.token, code["code"], str(key)) if s in written] == []
    assert ida.id not in world.rig.output.getvalue()


@pytest.mark.parametrize("path", ["/profiles", "/sessions"])
def test_making_profiles_and_trying_codes_are_limited_and_a_right_code_is_no_way_round(path):
    world = World(games_per_minute=2)
    ida, key = world.user("7", "Ida"), uuid.uuid4()
    right, late, wrong = code_of(ida), code_of(ida), {"code": "wrong"}
    if path == "/profiles":
        right = late = wrong = {"name": "Bo"}
    world.nobody.ask("POST", path, right, key)
    world.nobody.send("POST", path, wrong)
    assert world.nobody.refused("POST", path, late) == (429, "rate_limited")
    world.nobody.ask("POST", path, right, key)
    ida.create()
    world.rig.wait(60)
    world.nobody.ask("POST", path, late)


def test_no_repeat_brings_back_a_token_or_a_code_that_was_ended(world):
    sign_in = ("/app/sessions", {"external_id": "7", "name": "Ida"}, uuid.uuid4())
    ida, get_code = world.backend.session(*sign_in), ("POST", "/me/link-codes", None, uuid.uuid4())
    code = {"code": ida.ask(*get_code)["code"]}
    world.backend.ask("DELETE", f"/app/profiles/{ida.id}/sessions")
    world.backend.session(*sign_in).ask(*get_code)
    assert (
        ida.refused("GET", "/me") == world.nobody.refused("POST", "/sessions", code) == UNAUTHORIZED
    )


def test_one_key_makes_no_second_users_profile(world):
    key = uuid.uuid4()
    world.backend.ask("POST", "/app/sessions", {"external_id": "7", "name": "Ida"}, key)
    other = {"external_id": "8", "name": "Ida"}
    assert world.backend.refused("POST", "/app/sessions", other, key)[1] == "idempotency_key_reused"


def test_no_text_in_place_of_a_profiles_id_becomes_a_key_too_long_for_dynamodb(world, ida):
    """DynamoDB refuses to read by such a key, which would be a 500 and an alarm. moto does not."""
    text, keys, rows = "X" * 3000, [], world.stores.unwatched.rows
    rows.get = lambda key, get=rows.get: keys.append(key) or get(key)
    with_an_id = [one for one in OPERATIONS if "{profile_id}" in one.path]
    for route in with_an_id:
        caller = world.backend if route.caller == "backend" else ida
        path = route.path.removeprefix("/v1").format(profile_id=text)
        assert caller.send(route.method, path).status_code in (204, 404)
    stranger = Caller(world, ida.app, f"profile.{text}.secret")
    for method in ("GET", "DELETE"):
        assert stranger.refused(method, "/me") == (401, "unauthorized")
    assert len(with_an_id) >= 10
    assert max(len(key.partition) + len(key.name) for key in keys) < 1024
