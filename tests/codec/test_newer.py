"""What a later release has stored is refused: it is never passed on, and never dropped."""

import json
import zlib
from dataclasses import replace

import pytest

from meyer_sdk.meyer import Roll
from meyer_server.codec.formats import FORMATS, Format
from tests.promises.codec import DICTIONARIES, FORMAT, unpacked
from tests.support.playing import started


def store_next(rig, game_id, edit):
    """Appends a copy of the newest version, with its JSON edited."""
    item = rig.ledger.log.newest(game_id)
    stored, version = unpacked(item), item.version + 1
    stored["table"]["version"] = version
    edit(stored)
    packer = zlib.compressobj(zdict=DICTIONARIES[item.format])
    payload = packer.compress(json.dumps(stored).encode()) + packer.flush()
    rig.ledger.log.append(replace(item, version=version, payload=payload))


def planting(path, value):
    def edit(stored):
        *steps, last = path.split(".")
        for step in steps:
            stored = stored[int(step) if isinstance(stored, list) else step]
        stored[last] = value

    return edit


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("events.0.loaded_die", 6),
        ("events.0.loaded_die", None),
        ("events.0.type", "dice_swapped"),
        ("signature", "x"),
        ("table.jackpot", 100),
        ("table.players.0.avatar", "x"),
        ("table.players.1.bot", "grandmaster"),
        ("table.play.cup.loaded", True),
        ("table.play.options.wild_ones", True),
        ("table.charter.options.wild_ones", True),
        ("table.charter.options.on_32", "dance"),
        ("table.charter.options.lives", 20),
        ("table.charter.settings.chat", True),
        ("table.charter.ruleset", "ludo"),
    ],
)
def test_whatever_this_release_does_not_know_is_a_503_and_stays_as_it_is(rig, path, value):
    ida, _ = started(rig.client)
    ida.play(Roll())
    store_next(rig, ida.game.id, planting(path, value))
    spectator = [rig.http.get(f"/v1/games/{ida.game.id}{route}") for route in ("", "/events")]
    for answer in (*spectator, rig.move(ida, 5, type="call", value=54)):
        assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
        assert "newer release" in answer.json()["detail"]
    assert ida.game.id in rig.log_lines[-1]["cause"]
    assert rig.ledger.log.newest(ida.game.id).version == 5


def test_a_copy_with_nothing_planted_is_read(rig):
    ida, _ = started(rig.client)
    store_next(rig, ida.game.id, lambda stored: None)
    assert ida.refresh().version == 4


def test_damage_is_not_taken_for_a_newer_release(rig):
    ida, _ = started(rig.client)
    store_next(rig, ida.game.id, planting("table.order", "round and round"))
    assert rig.send(ida, "GET").json()["code"] == "internal_error"


def test_a_newer_format_is_named_and_is_not_even_unpacked(rig):
    ida, _ = started(rig.client)
    log = rig.ledger.log
    log.append(replace(log.newest(ida.game.id), version=4, format=FORMAT + 1, payload=b"?"))
    assert "newer release" in rig.send(ida, "GET").json()["detail"]
    assert f"format {FORMAT + 1}" in rig.log_lines[-1]["cause"]


def test_a_later_format_upgrades_old_items_and_packs_new_ones_its_own_way(rig, monkeypatch):
    ida, _ = started(rig.client)
    store_next(rig, ida.game.id, planting("table.obsolete", True))
    later = Format(b"other words", upgrade=lambda stored: stored["table"].pop("obsolete"))
    monkeypatch.setitem(FORMATS, FORMAT + 1, later)
    assert ida.refresh().version == 4
    ida.play(Roll())
    assert (rig.ledger.log.newest(ida.game.id).format, ida.refresh().version) == (FORMAT + 1, 5)
