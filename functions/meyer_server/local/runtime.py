"""The service in one process, with stand-ins for the gateway, the stream and the queues."""

import math
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any, Final, NamedTuple

from ..api.app import Api
from ..apps import Apps, OnlyApp
from ..codec.items import is_tombstone
from ..delivery import http
from ..delivery.receivers import RECEIVER
from ..notifications.notifier import Observer
from ..notifications.services import PushServices
from ..referee.ledger import Ledger
from ..store.failures import Unavailable
from ..store.log import Item
from ..store.records import Records
from ..store.rows import Rows
from ..store.sqlite_backlog import SqliteMessages, SqliteTimed
from ..store.sqlite_file import SqliteFile
from ..table.uptime import Uptime
from ..telemetry import Telemetry
from ..wiring.following import Followers
from ..wiring.serving import Wiring
from .channels import OpenSockets
from .gateway import HttpAnswer, HttpRequest, http_answer, http_event, queue_event, stream_event
from .own_app import LOCAL_APP
from .queues import BackgroundQueue, DelayedQueue, StoredQueue
from .scrubbing import Scrubber
from .sharing import CommitCache, ViewCache
from .stream import Stream, StreamedLog
from .timed_games import TimedGames

# Handlers are written for Lambda, where a process does one thing at a time.
_ONE_AT_A_TIME: Final = threading.Lock()
_TRIES_PER_TIMER: Final = 64
_TRIES_PER_DELIVERY: Final = 6
_MOST_ROUNDS: Final = 100_000


class Work(NamedTuple):
    name: str
    queue: DelayedQueue[Any]
    handle: Callable[[Any], bool]
    batch: int = 1
    most_waiting: int = 10_000
    """For work on threads. Past it, the next in line is dropped."""


class LocalRuntime:
    """Runs the handlers, and feeds them the stream and the queues that it keeps in `file`.

    Given a `post`, which must not block, `pump` delivers webhooks and pushes too. `sandbox` and
    `games_per_minute` are for the public: a developer may always script, and has no limit.
    With `reuse_commits`, a new version is not decoded. Tests leave it off, to try the codec.
    """

    def __init__(
        self,
        ledger: Ledger,
        rows: Rows,
        telemetry: Telemetry,
        *,
        file: SqliteFile | None = None,
        post: http.Post | None = None,
        apps: Apps | None = None,
        socket_url: Callable[[Mapping[str, str]], str | None] = lambda headers: None,
        sandbox: bool = True,
        games_per_minute: int | None = None,
        push_origin: str | None = None,
        observer: Observer | None = None,
        reuse_commits: bool = False,
    ) -> None:
        file = file or SqliteFile()
        self.clock = clock = ledger.clock
        self.sockets = OpenSockets()
        self.wake_up_queue = DelayedQueue[str](clock, _TRIES_PER_TIMER)
        self.background_queue = BackgroundQueue(clock, _TRIES_PER_TIMER)
        self.webhook_queue = StoredQueue(
            SqliteMessages(file, "webhook"), clock, _TRIES_PER_DELIVERY
        )
        self.summary_queue = StoredQueue(SqliteMessages(file, "summary"), clock)
        self.janitor_queue = StoredQueue(SqliteMessages(file, "janitor"), clock)
        self.fanout_queue = StoredQueue(SqliteMessages(file, "fanout"), clock)
        self.notification_queue = StoredQueue(
            SqliteMessages(file, "notification"), clock, _TRIES_PER_DELIVERY
        )
        self.push_queue = StoredQueue(SqliteMessages(file, "push"), clock, _TRIES_PER_DELIVERY)
        self._stream = stream = Stream(ledger.log, file, clock)
        self._scrubber = Scrubber(
            file,
            clock,
            [self.webhook_queue, self.summary_queue, self.notification_queue, self.push_queue],
        )
        log = StreamedLog(ledger.log, stream, clock)

        def uptime() -> Uptime:
            known = ledger.uptime()
            return replace(known, since=max(known.since, log.writable_since))

        commits = CommitCache(ledger)
        encode = commits.encode if reuse_commits else ledger.encode
        self.functions = Wiring(
            ledger=replace(ledger, log=log, encode=encode, decode=commits.decode, uptime=uptime),
            records=Records(rows, clock),
            apps=apps or OnlyApp(LOCAL_APP),
            wake_up_queue=self.wake_up_queue,
            background_queue=self.background_queue,
            webhook_queue=self.webhook_queue,
            summary_queue=self.summary_queue,
            janitor_queue=self.janitor_queue,
            fanout_queue=self.fanout_queue,
            notification_queue=self.notification_queue,
            push_queue=self.push_queue,
            push_services=PushServices(push_origin),
            sockets=self.sockets,
            views_of=ViewCache(),
            telemetry=telemetry,
            sandbox=sandbox,
            check_writable=file.check_writable,
            socket_url=socket_url,
            games_per_minute=games_per_minute,
        )
        self.timed_games = TimedGames(SqliteTimed(file), commits.decode)
        self.followers = followers = Followers(self.functions, post or http.post, observer)
        self.deliveries = [
            Work("webhook", self.webhook_queue, lambda m: _handle(followers.webhook, m), 5),
            # Each push to Expo leaves a check of its receipt waiting for 15 minutes.
            Work("pusher", self.push_queue, lambda m: _handle(followers.pusher, m), 64, 100_000),
        ]
        """The work that waits for another's server. Each of a batch needs a thread of its own."""
        self._timers = Work("timer", self.wake_up_queue, lambda m: _handle(followers.timer, m))
        self._background = Work("timer", self.background_queue, self._timers.handle)
        self._other_work = [
            Work("fanout", stream, lambda version: stream.follow(version, self._fan_out), 10),
            Work("fanout", self.fanout_queue, lambda m: _handle(followers.fanout, m)),
            Work("summaries", self.summary_queue, lambda m: _handle(followers.summaries, m)),
            Work("janitor", self.janitor_queue, self._clean),
            Work("notifier", self.notification_queue, lambda m: _handle(followers.notifier, m)),
            *(self.deliveries if post else []),
        ]
        self.scrubbing = Work("scrub", self._scrubber.queue, self._scrubber.scrub)
        """It takes long, so it too needs a thread. `pump` does it, but `pump_batch` does not."""

    @property
    def next_due(self) -> datetime | None:
        """When `pump` next has work."""
        all_work = (self._timers, self._background, *self._other_work)
        return min(filter(None, (work.queue.next_due for work in all_work)), default=None)

    def http(self, request: HttpRequest) -> HttpAnswer:
        with _ONE_AT_A_TIME:
            api = self._developers_api if request.is_developer else self.functions.api
            return http_answer(api(http_event(request)))

    def socket(self, event: dict[str, Any]) -> None:
        with _ONE_AT_A_TIME:
            self.functions.socket(event)

    def resume(self, game_id: str) -> None:
        """Schedules a stored game's timer. A game that cannot be read is logged and skipped."""
        ledger = self.functions.ledger
        try:
            if item := ledger.log.newest(game_id):
                if not is_tombstone(item):
                    self.followers.wake_ups.schedule(ledger.decode(item).table)
                self.timed_games.review(item)
        except Exception as error:
            self.functions.telemetry.failure("resume", error, game_id=game_id)

    def pump(self) -> None:
        """Fires the timers that are due, and does all that follows."""
        with _ONE_AT_A_TIME:
            self._do(self._timers, math.inf)
            self._do(self._background, math.inf)
            self._finish([*self._other_work, self.scrubbing])

    def catch_up(self) -> None:
        """Does all that is due, but fires no timer and leaves the file's rewrite for later."""
        with _ONE_AT_A_TIME:
            self._finish(self._other_work)

    def pump_batch(self) -> None:
        """Does a small batch of each kind of work that is due, and holds bots to their share."""
        with _ONE_AT_A_TIME:
            began = time.perf_counter()
            if self.background_queue and self._do(self._background, 1):
                self.background_queue.charge(time.perf_counter() - began)
            for work in (self._timers, *self._other_work):
                if work.queue:
                    self._do(work, work.batch)

    def resume_webhooks(self) -> None:
        """Forgets that the receiver has answered 410."""
        try:
            if app := self.functions.apps.by_id(LOCAL_APP.id):  # The only one, whatever its id.
                self.functions.records.delete(RECEIVER.key(app.id))
        except Unavailable as error:
            self.functions.telemetry.failure("resume", error)

    def attempt(self, work: Work, message: Any) -> bool:
        try:
            return work.handle(message)
        except Exception as error:
            self.functions.telemetry.failure(work.name, error)
            return False

    def acknowledge(self, work: Work, message: Any, done: bool) -> None:
        try:
            work.queue.acknowledge(message, done)
        except Unavailable as error:  # It stays in the file, and comes again at the next start.
            self.functions.telemetry.failure(work.name, error)

    def interrupt_scrubbing(self) -> None:
        self._scrubber.stopping.set()

    def checkpoint(self) -> None:
        """Stores the stream's position, so that the next start follows no version again."""
        self.timed_games.checkpoint()
        try:
            self._stream.checkpoint()
        except Unavailable as error:
            self.functions.telemetry.failure("fanout", error)

    @cached_property
    def _developers_api(self) -> Api:
        return replace(self.functions, sandbox=True, games_per_minute=None).api

    def _finish(self, all_work: list[Work]) -> None:
        for _ in range(_MOST_ROUNDS):
            if not sum(self._do(work, math.inf) for work in all_work):
                break

    def _do(self, work: Work, at_most: float) -> int:
        messages = work.queue.take_due(at_most)
        for message in messages:
            self.acknowledge(work, message, self.attempt(work, message))
        return len(messages)

    def _fan_out(self, item: Item) -> bool:
        self.timed_games.review(item)
        return not self.followers.fanout(stream_event(item))["batchItemFailures"]

    def _clean(self, message: str) -> bool:
        done = _handle(self.followers.janitor, message)
        self._scrubber.after_janitor_job()
        return done


def _handle(handler: Callable[[dict[str, Any]], dict[str, Any]], message: str) -> bool:
    """Gives a handler one queued message. Returns whether it succeeded."""
    return not handler(queue_event(message))["batchItemFailures"]
