"""Everything here is signed by the standardwebhooks library."""

import json
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from email.message import Message

import pytest
from standardwebhooks import Webhook

from meyer_sdk import InvalidWebhook, Notice, ProfileNotice, UnknownNotice, verify_webhook

SECRET, OTHER_SECRET = (f"whsec_{b64encode(letter * 32).decode()}" for letter in (b"a", b"b"))
NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
FIRST_FIELDS = {"game_id": "K7QF2MXD", "version": 7, "seat": 1, "result": None}
DATA = FIRST_FIELDS | {
    "ruleset": "meyer",
    "reference": "bord på Ærø",
    "previous_id": None,
    "rematch_id": None,
    "deadline": None,
    "players": [{"seat": 1, "profile_id": "P", "external_id": "user-7"}],
    "caused_by": 0,
}


def signed(kind="turn.started", data=DATA, *, at=NOON, secret=SECRET):
    notice = {"type": kind, "timestamp": NOON.isoformat(), "data": data}
    body = json.dumps(notice, ensure_ascii=False).encode()
    return body, {
        "webhook-id": "msg_1",
        "webhook-timestamp": str(int(at.timestamp())),
        "webhook-signature": Webhook(secret).sign("msg_1", at, body.decode()),
    }


def read(body, headers):
    return verify_webhook(body, headers, SECRET, now=NOON)


def refusal(body, headers):
    with pytest.raises(InvalidWebhook) as refused:
        read(body, headers)
    return str(refused.value)


@pytest.mark.parametrize(
    "kind", ["turn.started", "game.finished", "game.started", "player.away", "rematch.created"]
)
def test_a_webhook_about_a_game_is_typed(kind):
    notice = read(*signed(kind))
    assert (type(notice), notice.type, notice.timestamp) == (Notice, kind, NOON)
    assert notice.data.players[0].external_id == "user-7"


def test_a_webhook_about_a_profile_is_typed():
    notice = read(*signed("profile.erased", {"profile_id": "P", "external_id": "user-7"}))
    assert (type(notice), notice.data.external_id) == (ProfileNotice, "user-7")


def test_a_newer_type_or_field_passes_through():
    notice = read(*signed("season.ended", {"season": 3}))
    assert (type(notice), notice.type) == (UnknownNotice, "season.ended")
    assert notice.data == {"season": 3}
    assert read(*signed(data=DATA | {"round": 2})).data.model_extra == {"round": 2}


def test_a_webhook_that_lacks_a_field_is_refused_with_the_cause():
    said = refusal(*signed(data=FIRST_FIELDS))
    assert "data.ruleset: missing" in said
    assert said.endswith("(unreadable_webhook)")


def test_the_body_may_be_text_and_the_headers_in_any_case_and_container():
    body, headers = signed()
    message = Message()
    for name, value in headers.items():
        message[name.title()] = value
    assert read(body.decode(), message).data.reference == "bord på Ærø"


def test_one_right_signature_among_several_is_enough():
    body, headers = signed()
    right, wrong = headers["webhook-signature"], signed(secret=OTHER_SECRET)[1]["webhook-signature"]
    assert read(body, headers | {"webhook-signature": f"{wrong} v2,x {right} junk"}).data.seat == 1
    for signatures in (f"{wrong} {wrong}", right.replace("v1,", "v2,"), right[:-2], "", "æ\udc80"):
        assert "No signature matches" in refusal(body, headers | {"webhook-signature": signatures})


def test_a_change_to_anything_that_was_signed_is_refused():
    body, headers = signed()
    later = str(int(headers["webhook-timestamp"]) + 1)
    for changed in (
        (body.replace(b"user-7", b"user-8"), headers),
        (body, headers | {"webhook-id": "msg_2"}),
        (body, headers | {"webhook-timestamp": later}),
        (body, headers | {"webhook-timestamp": "noon"}),
    ):
        assert refusal(*changed).endswith("(invalid_signature)")


@pytest.mark.parametrize("name", ["webhook-id", "webhook-timestamp", "webhook-signature"])
def test_a_missing_header_is_named(name):
    body, headers = signed()
    del headers[name]
    assert f"The {name} header is missing" in refusal(body, headers)


@pytest.mark.parametrize("second", [timedelta(seconds=1), timedelta(seconds=-1)])
def test_a_signature_is_good_for_five_minutes_either_way(second):
    assert read(*signed(at=NOON + 300 * second)).data.version == 7
    assert "five minutes" in refusal(*signed(at=NOON + 301 * second))


def test_the_time_is_the_clocks_unless_it_is_given():
    now = datetime.now(UTC)
    assert verify_webhook(*signed(at=now), SECRET).data.version == 7
    with pytest.raises(InvalidWebhook, match="five minutes"):
        verify_webhook(*signed(at=now - timedelta(hours=1)), SECRET)


def test_the_callers_own_mistakes_are_not_blamed_on_the_webhook():
    body, headers = signed()
    for secret in ("", "whsec_", "sk_abcd", "whsec_æ"):
        with pytest.raises(ValueError, match="secret must be"):
            verify_webhook(body, headers, secret)
    with pytest.raises(TypeError, match="not a dict"):
        read(json.loads(body), headers)
