"""Names and codes come with whatever the app that they were copied from put around them."""

import sys

import pytest
from pydantic_core import SchemaValidator, core_schema

from meyer_sdk import InvalidRequest
from meyer_server.referee.applicant import Applicant
from meyer_server.referee.idempotency import IdempotencyKey
from meyer_server.texts.typed import visible


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800", "\ufe0f", "\u115f\u1160", "\uffa0 \u2800", "\U000e0041", "\u034f"]
)
def test_a_name_that_shows_as_nothing_is_refused(client, name):
    with pytest.raises(InvalidRequest, match="a visible character"):
        client.create_game("meyer", name=name)


def test_nothing_that_unicode_calls_ignorable_or_white_space_is_visible():
    pattern = r"[\p{Default_Ignorable_Code_Point}\p{White_Space}]"
    unicode_says = SchemaValidator(core_schema.str_schema(pattern=pattern)).isinstance_python
    planes = [*range(0xD800), *range(0xE000, 0x20000), *range(0xE0000, sys.maxunicode, 7)]
    unseen = "".join(filter(unicode_says, map(chr, planes)))
    assert len(unseen) > 500
    assert visible(unseen) == ""


@pytest.mark.parametrize(
    "name", ["❤️", "1️⃣", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "⠃⠕", "민준", "ไอด้า", "प्रिया", "עידה", "می\u200cشود", "?"]
)
def test_emoji_and_every_script_are_welcome_as_they_are(client, name):
    assert client.create_game("meyer", name=name).game.players[0].name == name


@pytest.mark.parametrize(
    "pasted", ["\u202a{}\u202c", " \u2068{}\u2069\n", "\u200e\u202d {} \u202c", "{}\u200f"]
)
@pytest.mark.parametrize("name", ["Ida Kjær", "x" * 40])
def test_the_marks_that_contacts_put_around_a_name_are_trimmed(client, pasted, name):
    assert client.create_game("meyer", name=pasted.format(name)).game.players[0].name == name


def test_a_blank_name_that_is_already_stored_still_opens(rig):
    ida = rig.client.create_game("meyer", name="Ida")
    rig.functions.seats.join(
        rig.ledger.newest(ida.game.id), Applicant("\u3164", "key"), IdempotencyKey("key")
    )
    assert ida.refresh().players[1].name == "\u3164"


@pytest.mark.parametrize("mark", "\u200b\u200e\u200f\u202a\u2060\u2066\ufeff\u00ad\u00a0")
def test_a_code_is_found_whatever_unseen_marks_it_was_pasted_with(rig, mark):
    code = rig.client.create_game("meyer", name="Ida").game.id
    pasted = f"{mark}{code[:4]}{mark}{code[4:]}{mark}"
    assert rig.client.join_game(pasted, name="Bo").game.id == code
    assert rig.open_socket("spectator", game_id=pasted)[0]["game"]["id"] == code
