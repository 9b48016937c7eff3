"""A whole service as a release left it: its log, its records and its waiting messages.

`recording/` makes the folders of `snapshots/`. A released folder never changes.
"""

import json
import shutil
import sqlite3
from base64 import b64decode
from contextlib import closing
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

from tests.promises.releases import lines
from tests.support.people import Caller, World
from tests.support.stores import on_sqlite

SNAPSHOTS = sorted(Path(__file__).with_name("snapshots").glob("*"))
RELEASE_1_1, *SINCE_1_2 = SNAPSHOTS
PUSH_ORIGIN = "http://127.0.0.1:9"
RECORDED_WEBHOOK_URL = f"{PUSH_ORIGIN}/hook"
GAMES_PER_MINUTE = 1000
COPIED_APP = "000000000000"  # A local server takes the first app in its file.

_ITEMS_A_BATCH = 25


def every_message(queue, message):
    return True


def no_message(queue, message):
    return False


def names_in(snapshot):
    """The ids, tokens and keys that the recording was handed, by the names that it gave them."""
    return json.loads((snapshot / "names.json").read_text())


class Reopened(World):
    """Today's service on a copy of a snapshot, at the moment that it was taken.

    It is on SQLite unless it is given empty `dynamodb` stores. Only the messages that `waiting`
    picks are in the queues, so that no other can do their job for them. With `stream`, the
    versions that had yet to be followed are waiting too, and so is the file's next rewrite.
    A `post` is given the webhooks and pushes.
    """

    def __init__(
        self,
        snapshot,
        folder,
        dynamodb=None,
        *,
        waiting=no_message,
        stream=False,
        url=RECORDED_WEBHOOK_URL,
        post=None,
    ):
        self.names = names_in(snapshot)
        self.games = self.names["games"]
        path = Path(shutil.copy(snapshot / "games.sqlite", folder))
        messages = lines(snapshot, "queues")
        picked = [m for m in messages if waiting(m["queue"], json.loads(m["message"]))]
        assert picked or waiting is no_message, "the snapshot has no such message"

        with closing(sqlite3.connect(path)) as db, db:
            db.execute("UPDATE records SET json = replace(json, ?, ?)", (RECORDED_WEBHOOK_URL, url))
            left_out = (message for message in messages if message not in picked)
            db.executemany(
                "DELETE FROM queued WHERE queue = :queue AND message = :message", left_out
            )
            if not stream:
                db.execute("DELETE FROM unfollowed")
                db.execute("DELETE FROM queued WHERE queue = 'scrub'")
            if dynamodb:  # The file then only stands in for the stream and the queues.
                db.executescript("DELETE FROM log; DELETE FROM records")
                _fill(dynamodb.rows.client, snapshot, url)

        sqlite = on_sqlite(path)
        super().__init__(
            dynamodb or sqlite,
            file=sqlite.rows.file,
            games_per_minute=GAMES_PER_MINUTE,
            push_origin=PUSH_ORIGIN,
            post=post,
        )
        self.rig.now = datetime.fromisoformat(self.names["now"])
        for message in picked:
            if message["queue"] == "wake-up":  # These are never in the file.
                delay = message["due"] - self.rig.now.timestamp()
                self.rig.runtime.wake_up_queue.put(message["message"], delay)

    def caller(self, name):
        """A profile, or an app's backend."""
        known = self.names["callers"][name]
        return Caller(self, SimpleNamespace(key=known["app_key"]), known["token"], known["id"])


def _fill(client, snapshot, url):
    for table in ("log", "records", "transient"):
        puts = [
            {"PutRequest": {"Item": _item(i, url)}} for i in lines(snapshot, f"dynamodb-{table}")
        ]
        for start in range(0, len(puts), _ITEMS_A_BATCH):
            client.batch_write_item(RequestItems={table: puts[start : start + _ITEMS_A_BATCH]})


def _item(image, url):
    if "payload" in image:
        return image | {"payload": {"B": b64decode(image["payload"]["B"])}}
    return json.loads(json.dumps(image).replace(RECORDED_WEBHOOK_URL, url))


def outcome(response):
    """What a program may rely on in an answer."""
    body = response.json() if response.content else None
    return {
        "status": response.status_code,
        "replayed": "Idempotent-Replayed" in response.headers,
        "body": {"code": body["code"]} if response.is_error else body,
    }
