"""Whatever is kept about a person says how it is erased and exported."""

import json
import subprocess
import sys

import pytest

from meyer_server.accounts.personal import PERSONAL_KINDS, PersonalKind, export, whole_group
from meyer_server.accounts.profile import find_account
from meyer_server.accounts.sessions import SESSIONS
from tests.promises.kinds import kinds

# The profile is what the personal kinds hang from, and a tombstone is what is left of them.
NOT_ABOUT_A_PERSON = {
    "used_key",
    "app",
    "receiver",
    "subscription",
    "listener",
    "pause",
    "profile",
    "erasure",
}


def test_it_has_been_decided_for_every_kind_whether_it_is_about_a_person():
    assert {kind.name for kind in PERSONAL_KINDS} == kinds().keys() - NOT_ABOUT_A_PERSON


@pytest.mark.parametrize("erased", ["at once", "by the janitor"])
def test_declaring_a_kind_is_enough_to_have_it_exported_and_erased(world, ida, erased, request):
    diary = PersonalKind("diary", str, erased=erased, export=lambda _, t: t, find=whole_group)
    request.addfinalizer(lambda: PERSONAL_KINDS.remove(diary))
    records, pages = world.rig.functions.records, [f"Dear diary {n:02}" for n in range(50)]
    for page in pages:
        records.put(diary.key(ida.id, page), page)
    assert export(find_account(records.begin(), ida.id))["diary"] == pages
    ida.ask("DELETE", "/me")
    assert not any("Dear diary" in item for item in world.stored())


def test_an_export_has_the_profiles_games_and_stats_and_no_secret(world, bo):
    ida = world.user("user-7", "Ida")
    (host, _), waiting = world.finished(ida, bo), ida.quick()
    ida.ask("POST", "/me/link-codes")
    account = find_account(world.rig.functions.records.begin(), ida.id)
    document = export(account)
    assert document["profile"]["external_id"] == "user-7"
    assert document["stats"][0]["meyer"]["won"] == 1
    assert document["games"][0]["open"] == [waiting.game.id]
    assert document["seat"] == [{"game_id": host.game.id, "rating_change": None}]
    sessions = account.get(SESSIONS)
    secrets = [account.profile.secret, *sessions.fingerprints, *sessions.link_codes]
    assert not [secret for secret in secrets if secret in json.dumps(document)]


@pytest.mark.parametrize("module", ["serving", "following"])
def test_every_function_that_erases_has_loaded_every_personal_kind(module):
    program = (
        f"import meyer_server.wiring.{module}, meyer_server.accounts.personal as personal\n"
        "print(*(kind.name for kind in personal.PERSONAL_KINDS))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert set(loaded.split()) == kinds().keys() - NOT_ABOUT_A_PERSON
