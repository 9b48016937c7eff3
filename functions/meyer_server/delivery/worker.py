"""Delivering queued messages over HTTP, with backoff, so that no receiver holds up another."""

import json
import random
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any, Final

from ..channels import Queue
from ..component import component
from ..store.failures import Unavailable
from ..store.records import Records, Transaction
from ..telemetry import Telemetry
from .http import Gone, Outgoing, Post
from .receivers import RECEIVER, Receiver

_HOUR: Final = 3600
# The schedule that Standard Webhooks advises.
_BACKOFF: Final = (5, 60, 300, 1800, *(hours * _HOUR for hours in (2, 5, 10, 14, 20, 24)))
_SLOW: Final = timedelta(seconds=3)
_SLOW_RECEIVERS_LEASE: Final = timedelta(minutes=1)
_LONGEST_WAIT: Final = 72 * _HOUR


class _Busy(Unavailable):
    """The receiver is slow, and another post has its lease. Nothing has failed."""


@component
class DeliveryWorker:
    name: str
    """What is delivered, for the logs and the metrics' names."""
    prepare: Callable[[Mapping[str, Any]], Outgoing | None]
    """Makes the request for a message at each try, or returns None if it is no longer wanted."""
    records: Records
    queue: Queue
    post: Post
    telemetry: Telemetry

    def receive(self, record: Mapping[str, Any]) -> None:
        message = json.loads(record["body"])
        failures, waited = message.get("failures", 0), message.get("waited", 0)
        try:
            if outgoing := self.prepare(message):
                self._deliver(outgoing, message["app_id"])
        except _Busy:
            if waited >= _LONGEST_WAIT:
                raise
            # The wait grows with the time already waited, until tries come no faster than turns.
            wait = random.randint(1, waited + _BACKOFF[0])
            self.queue.put(json.dumps(message | {"waited": waited + wait}), wait)
        except Unavailable as error:
            if failures >= len(_BACKOFF):
                raise  # The queue gives it up, and on AWS keeps it as a dead letter.
            pause = _BACKOFF[failures] * random.uniform(1, 1.1)
            self.queue.put(json.dumps(message | {"failures": failures + 1}), pause)
            self._report(f"{self.name.capitalize()}Errors", error, message["app_id"])

    def _deliver(self, outgoing: Outgoing, app_id: str) -> None:
        key, began = RECEIVER.key(outgoing.receiver_id), self.records.clock()
        lease_ends = began + _SLOW_RECEIVERS_LEASE

        def take_lease_if_slow(tx: Transaction) -> Receiver:
            """A slow receiver gets one post at a time, which leaves the other workers free."""
            receiver = tx.get(key) or Receiver()
            if receiver.next_turn and receiver.gone_from != outgoing.url:
                if began < receiver.next_turn:
                    raise _Busy("the receiver is slow, and has had its turn")
                tx.put(key, replace(receiver, next_turn=lease_ends))
            return receiver

        def record(**facts: Any) -> None:
            self.records.update(key, lambda receiver: replace(receiver or Receiver(), **facts))

        receiver, next_turn = self.records.transact(take_lease_if_slow), lease_ends
        if receiver.gone_from == outgoing.url:
            return
        try:
            self.post(outgoing)
            next_turn = began
        except Gone as error:
            record(gone_from=outgoing.url)
            self._report(f"{self.name.capitalize()}sStopped", error, app_id)
        finally:
            is_slow = self.records.clock() - began >= _SLOW
            if is_slow or receiver.next_turn:
                record(next_turn=next_turn if is_slow else None)

    def _report(self, metric: str, error: Exception, app_id: str) -> None:
        self.telemetry.failure(self.name, error, app_id=app_id)
        self.telemetry.count([metric])
