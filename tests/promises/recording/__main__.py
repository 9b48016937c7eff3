"""Takes a snapshot of a whole service: `python -m tests.promises.recording FOLDER`.

Run it once for each release that changes a record or a queue's message, with that release's code.
"""

import json
import sys
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.promises.kinds import kinds
from tests.promises.recording.after import SESSIONS, caught_up
from tests.promises.recording.before import History
from tests.promises.reopening import Reopened, every_message, outcome
from tests.support.stores import Stores, on_dynamodb, on_sqlite

_HEADERS = ("authorization", "meyer-app-key", "idempotency-key", "content-type", "if-none-match")


class _Both:
    """Makes each call on two stores, so that both forms hold the same."""

    def __init__(self, first, second):
        self._first, self._second = first, second

    def __getattr__(self, name):
        def call(*arguments):
            getattr(self._second, name)(*arguments)
            return getattr(self._first, name)(*arguments)

        return call


def record_stores(folder):
    sqlite = on_sqlite(folder / "games.sqlite")
    file = sqlite.rows.file
    with on_dynamodb() as dynamodb:
        history = History(Stores(*map(_Both, sqlite, dynamodb)), file)
        history.play()
        for table in ("log", "records", "transient"):
            _write(
                folder / f"dynamodb-{table}.jsonl",
                dynamodb.rows.client.scan(TableName=table)["Items"],
            )

    queued = file.run("SELECT queue, message, due FROM queued WHERE queue != 'scrub'")
    waiting = [*queued, *history.wake_ups()]
    columns = ("queue", "message", "due")
    _write(folder / "queues.jsonl", (dict(zip(columns, row, strict=True)) for row in waiting))
    names = history.names | {"formats": {name: kind.format for name, kind in kinds().items()}}
    (folder / "names.json").write_text(json.dumps(names, indent=1) + "\n")
    file.close()


def record_answers(folder, session):
    exchanges = []

    def keep(response):
        response.read()
        sent = response.request
        request = {
            "method": sent.method,
            "url": sent.url.raw_path.decode(),
            "headers": {name: sent.headers[name] for name in _HEADERS if name in sent.headers},
            "content": sent.content.decode(),
        }
        exchanges.append({"request": request, "answer": outcome(response)})

    backlog = {"waiting": every_message, "stream": True} if session is caught_up else {}
    with TemporaryDirectory() as scratch:
        world = Reopened(folder, Path(scratch), **backlog)
        world.rig.http.event_hooks["response"].append(keep)
        session(world)
    _write(folder / f"answers-{session.__name__}.jsonl", exchanges)


def _write(path, values):
    texts = (json.dumps(value, default=lambda data: b64encode(data).decode()) for value in values)
    path.write_text("".join(f"{text}\n" for text in texts))


if __name__ == "__main__":
    snapshot = Path(sys.argv[1])
    snapshot.mkdir(parents=True)
    record_stores(snapshot)
    for each in SESSIONS:
        record_answers(snapshot, each)
