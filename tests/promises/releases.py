"""The games that each release has stored."""

import json
import shutil
from base64 import b64decode
from functools import cache
from pathlib import Path

from meyer_server.store.log import Item

RELEASES = sorted(Path(__file__).with_name("stored").iterdir())
RELEASE_1_0 = Path(__file__).with_name("stored") / "format-1"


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


def as_then(now, then):
    """Today's JSON, less the fields that have been added since. Sentences may be reworded."""
    if isinstance(now, dict) and isinstance(then, dict):
        if not any(map(str.islower, then)) and now.keys() != then.keys():
            return now  # Seat numbers and cards are the keys of a map, and none may be added.
        return {key: then[key] if key == "text" else as_then(now[key], then[key]) for key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now
