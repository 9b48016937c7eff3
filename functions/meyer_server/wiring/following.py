"""The functions that follow the log."""

from collections.abc import Callable
from functools import cached_property, partial

from ..component import component
from ..delivery.courier import Courier
from ..delivery.http import Post, post
from ..delivery.worker import DeliveryWorker
from ..followers.batches import BatchHandler
from ..followers.fanout import Fanout
from ..followers.notifications import NotificationQueue
from ..followers.pushes import Pushes
from ..followers.summaries import SummaryQueue
from ..followers.usage import count_games
from ..followers.wakeups import WakeUps
from ..followers.webhooks import Webhooks, webhooks_of
from ..game_lists.settling import Settler
from ..janitor import Janitor
from ..janitor.games import GameEraser
from ..janitor.profiles import ProfileEraser
from ..janitor.reports import ReportReviewer
from ..janitor.sweep import Sweep
from ..notifications.composer import Composer
from ..notifications.notifier import Notifier, Observer
from ..table.commit import Commit
from .serving import Wiring


@component
class Followers:
    wiring: Wiring
    post: Post = post
    observer: Observer | None = None

    @cached_property
    def fanout(self) -> Fanout:
        wiring = self.wiring
        notifications = NotificationQueue(
            wiring.records, wiring.notification_queue, even_without_devices=bool(self.observer)
        )
        followers: dict[str, Callable[[Commit], None]] = {
            "wake-ups": self.wake_ups.follow,
            "webhooks": self._webhooks.follow,
            "summaries": self._summary_queue.follow,
            "usage": partial(count_games, wiring.records),
            "janitor": self._game_eraser.follow,
            "pushes": Pushes(wiring.updates, wiring.ledger, wiring.records).follow,
            "notifications": notifications.follow,
        }
        return Fanout(
            followers,
            self._game_eraser.follow_tombstone,
            wiring.ledger,
            wiring.fanout_queue,
            wiring.each,
            wiring.telemetry,
        )

    @cached_property
    def timer(self) -> BatchHandler:
        return BatchHandler("timer", self.wake_ups.receive, self.wiring.telemetry)

    @cached_property
    def webhook(self) -> BatchHandler:
        wiring, deliver = self.wiring, self._webhooks.deliver
        worker = DeliveryWorker("webhook", deliver, wiring.webhook_queue, wiring.telemetry)
        return BatchHandler("webhook", worker.receive, wiring.telemetry)

    @cached_property
    def notifier(self) -> BatchHandler:
        wiring = self.wiring
        notifier = Notifier(
            wiring.records,
            self._composer,
            wiring.sockets,
            wiring.push_queue,
            wiring.telemetry,
            self.observer,
        )
        return BatchHandler("notifier", notifier.receive, wiring.telemetry, wiring.each)

    @cached_property
    def pusher(self) -> BatchHandler:
        """A batch is sent all at once, so that no push waits for one that hangs."""
        from ..notifications.pusher import Pusher  # No other function may load the encryption.

        wiring, queue = self.wiring, self.wiring.push_queue
        pusher = Pusher(
            wiring.records, self._composer, wiring.push_services, queue, self.post, wiring.telemetry
        )
        worker = DeliveryWorker("pusher", pusher.deliver, queue, wiring.telemetry)
        return BatchHandler("pusher", worker.receive, wiring.telemetry, wiring.each)

    @cached_property
    def summaries(self) -> BatchHandler:
        return BatchHandler("summaries", self._summary_queue.receive, self.wiring.telemetry)

    @cached_property
    def janitor(self) -> BatchHandler:
        wiring = self.wiring
        profiles = ProfileEraser(
            wiring.records, wiring.jobs, wiring.apps, wiring.referee, self._webhooks
        )
        sweep = Sweep(wiring.records, wiring.referee, wiring.jobs)
        janitor = Janitor(self._game_eraser, profiles, self._reports, sweep)
        return BatchHandler("janitor", janitor.receive, wiring.telemetry)

    @cached_property
    def wake_ups(self) -> WakeUps:
        wiring = self.wiring
        return WakeUps(wiring.ledger, wiring.wake_up_queue, wiring.background_queue)

    @cached_property
    def _webhooks(self) -> Webhooks:
        wiring = self.wiring
        webhook_of = webhooks_of(wiring.apps, wiring.ledger.clock)
        courier = Courier(wiring.records, self.post, wiring.telemetry)
        return Webhooks(webhook_of, wiring.records, wiring.webhook_queue, courier)

    @cached_property
    def _composer(self) -> Composer:
        return Composer(self.wiring.ledger, self.wiring.invitations)

    @cached_property
    def _summary_queue(self) -> SummaryQueue:
        return SummaryQueue(self._settler, self.wiring.summary_queue)

    @cached_property
    def _game_eraser(self) -> GameEraser:
        wiring = self.wiring
        return GameEraser(
            wiring.ledger,
            wiring.records,
            wiring.apps,
            self._settler,
            wiring.jobs,
            self.wake_ups,
            self._reports,
        )

    @cached_property
    def _reports(self) -> ReportReviewer:
        wiring = self.wiring
        return ReportReviewer(wiring.records, wiring.ledger, wiring.jobs, self._webhooks)

    @cached_property
    def _settler(self) -> Settler:
        return Settler(self.wiring.records, self.wiring.referee)
