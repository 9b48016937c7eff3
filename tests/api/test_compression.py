"""Long answers are compressed, by the one handler that the hosted and the local server share."""

import gzip
import json

import pytest

from meyer_server.local.gateway import HttpRequest
from tests.support.people import World
from tests.support.playing import seated, started
from tests.support.rig import bearer

ROLL = {"move": {"type": "roll"}, "expected_version": 3}


def as_sent(rig, seat, method, path, body=None, accepted="gzip", **more):
    headers = bearer(seat.token) | {name.replace("_", "-"): value for name, value in more.items()}
    if accepted is not None:
        headers["Accept-Encoding"] = accepted
    path, sent = f"/v1/games/{seat.game.id}{path}", json.dumps(body).encode() if body else b""
    return rig.runtime.http(HttpRequest(method, path, "", headers.items(), sent))


@pytest.mark.parametrize("accepted", ["gzip", "deflate, GZIP, br", "br;q=1.0, gzip; q=0.08"])
def test_a_move_is_answered_in_gzip_to_a_client_that_accepts_it(rig, accepted):
    ida, _ = started(rig.client)
    answer = as_sent(rig, ida, "POST", "/moves", ROLL, accepted)
    assert answer.headers["Content-Encoding"] == "gzip"
    assert json.loads(gzip.decompress(answer.body))["game"] == rig.send(ida, "GET").json()


@pytest.mark.parametrize("accepted", [None, "identity", "br", "gzip;q=0", "gzip;q=0.000, br"])
def test_any_other_client_gets_plain_json(rig, accepted):
    ida, _ = started(rig.client)
    answer = as_sent(rig, ida, "POST", "/moves", ROLL, accepted)
    assert "Content-Encoding" not in answer.headers
    assert json.loads(answer.body)["game"]["version"] == 4


@pytest.mark.parametrize("path", ["", "/events", "/versions/6"])
def test_a_long_reading_is_compressed_and_head_says_the_same(rig, path):
    ida, *_ = started(rig.client, players=8)
    packed, plain = (as_sent(rig, ida, "GET", path, accepted=one) for one in ("gzip", None))
    assert gzip.decompress(packed.body) == plain.body
    for answer, accepted in ((packed, "gzip"), (plain, None)):
        assert "Accept-Encoding" in answer.headers["Vary"]
        head = as_sent(rig, ida, "HEAD", path, accepted=accepted)
        assert head == (200, {**answer.headers, "Content-Length": str(len(answer.body))}, b"")


def test_either_encodings_tag_gets_a_304_with_the_tag_that_a_200_would_have(rig):
    ida, _ = started(rig.client)
    strong = as_sent(rig, ida, "GET", "", accepted=None).headers["ETag"]
    assert strong.startswith('"')
    tags = {None: strong, "gzip": f"W/{strong}"}
    for accepted, tag in tags.items():
        assert as_sent(rig, ida, "GET", "", accepted=accepted).headers["ETag"] == tag
        for known in tags.values():
            status, headers, body = as_sent(
                rig, ida, "GET", "", None, accepted, If_None_Match=known
            )
            assert (status, headers["ETag"], body) == (304, tag, b"")
            assert "Content-Encoding" not in headers


def test_varying_by_origin_adds_to_the_rest(rig):
    ida, _ = started(rig.client)
    vars(rig.functions.api._service)["origins"] = ("https://game.example",)
    answer = as_sent(rig, ida, "GET", "", Origin="https://game.example")
    assert answer.headers["Vary"] == "Authorization, Accept-Language, Origin, Accept-Encoding"


def test_an_answer_with_a_token_is_never_compressed():
    world = World()
    host, *_ = seated(world.client, players=5)
    eva = world.profile("Eva")
    for answer in (
        eva.send("POST", f"/games/{host.game.id}/players"),
        eva.send("GET", "/me/games"),
    ):
        assert "gzip" in answer.request.headers["Accept-Encoding"]
        assert len(answer.content) > 1000
        assert '"token":' in answer.text
        assert "Content-Encoding" not in answer.headers
