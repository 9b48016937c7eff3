"""Whatever a release can store is in a fixture, where the other tests open it."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

from meyer_sdk import __version__
from meyer_server.jobs import JanitorJob
from meyer_server.local.queues import StoredQueue
from tests.promises import record_schema
from tests.promises.codec import unpacked
from tests.promises.pins import PINS, RELEASED, facts_in
from tests.promises.releases import RELEASES, lines, stored_items
from tests.promises.reopening import SNAPSHOTS, names_in
from tests.promises.schema import FORMATS, dictionary_fact, pin_of, pinned, shown_by

NEVER_SHOWN = {
    r"\w+\.text: .*": "an event's sentence is written when it is read",
    r"\w+\.stand_in: .*|StandIn may be \w+": "it is worked out when the event is read",
    r"Occupant.erased_later: .*": "it is worked out when the version is read",
    r"EndReason may be stalemate": "it takes a hundred idle piles",
    r"EndReason may be too_long": "it takes ten thousand versions",
}

_CHANGELOG = (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
at_a_release = pytest.mark.skipif(
    re.search(r"^## (\S+)", _CHANGELOG, re.MULTILINE)[1] != __version__,
    reason="The changelog begins with a version that is still being built.",
)


@at_a_release
def test_every_format_is_marked_as_released():
    assert set(PINS.rglob("*.txt")) == RELEASED.keys()


@pytest.mark.parametrize("number", [n for n in FORMATS if pin_of(n) in RELEASED])
def test_a_formats_games_hold_every_event_and_value_and_every_field_off_its_default(number):
    items = [item for release in RELEASES for item in stored_items(release)]
    pin = pinned(number) - {dictionary_fact(number)}
    exempt = {fact for fact in pin for pattern in NEVER_SHOWN if re.fullmatch(pattern, fact)}
    shown = shown_by([unpacked(item) for item in items if item.format == number], pin)
    assert pin - shown == exempt


def test_the_snapshots_hold_every_field_of_every_released_kind_off_its_default():
    stored = {}
    for snapshot in SNAPSHOTS:
        formats = names_in(snapshot)["formats"]
        for item in lines(snapshot, "dynamodb-records") + lines(snapshot, "dynamodb-transient"):
            kind = item["pk"]["S"].partition("#")[0]
            if "json" in item:  # The others are counters.
                values = stored.setdefault((kind, record_schema.pin_of(kind, formats[kind])), [])
                values.append(json.loads(item["json"]["S"]))
    assert {pin for _, pin in stored} >= {pin for pin in RELEASED if pin.parent.name == "records"}
    for (kind, pin), values in stored.items():
        assert record_schema.never_shown(kind, values, facts_in(pin)) == set()


@at_a_release
def test_the_newest_snapshot_has_a_message_for_every_queue_follower_and_job(rig):
    waiting = [(m["queue"], json.loads(m["message"])) for m in lines(SNAPSHOTS[-1], "queues")]
    stored = (name for name, it in vars(rig.runtime).items() if isinstance(it, StoredQueue))
    assert {queue for queue, _ in waiting} == {
        "wake-up",
        *(n.removesuffix("_queue") for n in stored),
    }
    followers = {message["follower"] for queue, message in waiting if queue == "fanout"}
    assert followers == rig.followers.fanout.followers.keys()
    jobs = {message["chore"] for queue, message in waiting if queue == "janitor"}
    assert jobs == set(get_args(JanitorJob))
