"""The games that each release has stored."""

import json
import shutil
from base64 import b64decode
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

from meyer_server.store.log import Item

RELEASES = sorted(Path(__file__).with_name("stored").iterdir())
RELEASE_1_0 = Path(__file__).with_name("stored") / "format-1"
BEFORE_1_2 = [release for release in RELEASES if release.name < "format-3"]


def sqlite_copy(release, folder):
    return Path(shutil.copy(release / "games.sqlite", folder / "games.db"))


@cache
def lines(release, name):
    return [json.loads(line) for line in (release / f"{name}.jsonl").read_text().splitlines()]


@cache
def stored_items(release):
    return [
        Item(
            image["game_id"]["S"],
            int(image["version"]["N"]),
            int(image["format"]["N"]),
            image["write_id"]["S"],
            b64decode(image["payload"]["B"]),
        )
        for image in lines(release, "dynamodb")
    ]


def with_todays_wait(then):
    """A stored answer, in which one of only two people now waits a day to mark the other away."""
    if isinstance(then, list):
        return list(map(with_todays_wait, then))
    if not isinstance(then, dict):
        return then
    if (turn := then.get("turn")) and turn["away_from"]:
        people = [p for p in then["players"] if not (p["bot"] or p["away"] or p["left"])]
        if len(people) < 3:
            later = datetime.fromisoformat(turn["since"]) + timedelta(days=1)
            return then | {"turn": turn | {"away_from": later.isoformat().replace("+00:00", "Z")}}
    return {key: with_todays_wait(value) for key, value in then.items()}


def as_then(now, then):
    """Today's JSON, less the fields that have been added since. Sentences may be reworded."""
    if isinstance(now, dict) and isinstance(then, dict):
        if not any(map(str.islower, then)) and now.keys() != then.keys():
            return now  # Seat numbers and cards are the keys of a map, and none may be added.
        return {key: then[key] if key == "text" else as_then(now[key], then[key]) for key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now
