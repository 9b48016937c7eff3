import gzip
import json
from base64 import b64decode

import pytest

from meyer_server.api.compression import GzipResponses
from meyer_server.local.gateway import HttpRequest, http_event
from tests.support.playing import seated, started

ROLL = {"move": {"type": "roll"}, "expected_version": 3}


def hosted(rig, seat, method, path, body=None, accepted="gzip"):
    headers = {"Authorization": f"Bearer {seat.token}", "Content-Type": "application/json"}
    if accepted is not None:
        headers["Accept-Encoding"] = accepted
    path, sent = f"/v1/games/{seat.game.id}{path}", json.dumps(body).encode() if body else b""
    request = HttpRequest(method, path, "", headers.items(), sent)
    return GzipResponses(rig.functions.api)(http_event(request))


@pytest.mark.parametrize("accepted", ["gzip", "deflate, GZIP, br", "br;q=1.0, gzip; q=0.08"])
def test_a_move_is_answered_in_gzip_to_a_client_that_accepts_it(rig, accepted):
    ida, _ = started(rig.client)
    answer = hosted(rig, ida, "POST", "/moves", ROLL, accepted)
    assert (answer["headers"]["Content-Encoding"], answer["isBase64Encoded"]) == ("gzip", True)
    update = json.loads(gzip.decompress(b64decode(answer["body"])))
    assert update["game"] == rig.send(ida, "GET").json()


@pytest.mark.parametrize("accepted", [None, "identity", "br", "gzip;q=0", "gzip;q=0.000, br"])
def test_any_other_client_gets_plain_json(rig, accepted):
    ida, _ = started(rig.client)
    answer = hosted(rig, ida, "POST", "/moves", ROLL, accepted)
    assert "Content-Encoding" not in answer["headers"]
    assert json.loads(answer["body"])["game"]["version"] == 4


def test_an_answer_with_a_token_or_an_etag_is_never_compressed(rig):
    ida, *_ = seated(rig.client, players=5)
    stranger = {"name": "Eva"}
    path, headers = f"/v1/games/{ida.game.id}/players", [("Accept-Encoding", "gzip")]
    joining = HttpRequest("POST", path, "", headers, json.dumps(stranger).encode())
    joined = GzipResponses(rig.functions.api)(http_event(joining))
    read = hosted(rig, ida, "GET", "")
    assert min(len(joined["body"]), len(read["body"])) > 1000
    assert "token" in json.loads(joined["body"])
    assert json.loads(read["body"])["id"] == ida.game.id
