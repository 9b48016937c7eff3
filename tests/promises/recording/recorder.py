"""A service that notes what a snapshot's readers must know: its ids, tokens and keys."""

import uuid
from datetime import UTC, datetime

from meyer_server.local.gateway import queue_event
from tests.promises.reopening import GAMES_PER_MINUTE, PUSH_ORIGIN
from tests.support.people import World


class Recorder(World):
    def __init__(self, stores, file):
        self.receiver = lambda: None
        """Stands in for whoever a webhook or a push is posted to."""
        super().__init__(
            stores,
            file=file,
            games_per_minute=GAMES_PER_MINUTE,
            push_origin=PUSH_ORIGIN,
            post=lambda *_: self.receiver(),
        )
        self.runtime = self.rig.runtime
        self.names = {"callers": {}, "games": {}, "seats": {}, "codes": {}, "repeats": []}

    def hold_queues(self):
        """From now on their messages wait, unless they are worked off by hand."""
        for queue in ("summary", "janitor", "fanout", "webhook", "notification", "push"):
            getattr(self.runtime, f"{queue}_queue").take_due = lambda at_most: []

    def wake_ups(self):
        queue = self.runtime.wake_up_queue
        self.rig.now = datetime.max.replace(tzinfo=UTC)
        while due := queue.next_due:
            yield "wake-up", queue.take_due(1)[0], due.timestamp()

    def work_off(self, queue, handler, last=0):
        stored = getattr(self.runtime, f"{queue}_queue").stored
        for message, _ in stored.all()[-last:]:
            assert not getattr(self.rig.followers, handler)(queue_event(message))[
                "batchItemFailures"
            ]
            stored.remove(message)

    def post(self, caller, path, body=None):
        """A request that is to be repeated after the snapshot."""
        key = str(uuid.uuid4())
        sender = {"app_key": caller.app.key, "token": caller.token}
        self.names["repeats"].append(sender | {"path": path, "body": body, "key": key})
        return caller.ask("POST", path, body, key)

    def session(self, caller, path, body):
        self.post(caller, path, body)
        return caller.session(path, body, self.names["repeats"][-1]["key"])

    def guest(self, name, app=None):
        return self.name_caller(name, self.session(app or self.nobody, "/profiles", {"name": name}))

    def name_caller(self, name, caller):
        known = {"id": caller.id, "token": caller.token, "app_key": caller.app.key}
        self.names["callers"][name] = known
        return caller

    def name_game(self, name, seat):
        self.names["games"][name] = seat.game.id
        return seat
