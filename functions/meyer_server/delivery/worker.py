"""Getting a queued webhook to its receiver, as Standard Webhooks advises."""

import json
import random
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any, Final

from ..apps import RECEIVER, Receiver, Webhook
from ..channels import Queue
from ..component import component
from ..store.failures import Unavailable
from ..store.records import Key, Records
from ..telemetry import Telemetry
from .http import Gone, Post

_HOUR: Final = 3600
_PAUSES: Final = (5, 60, 300, 1800, *(hours * _HOUR for hours in (2, 5, 10, 14, 20, 24)))
_SLOW: Final = timedelta(seconds=3)
_A_SLOW_TURN: Final = timedelta(minutes=1)
_LONGEST_WAIT: Final = 72 * _HOUR
_FAILURES: Final = "failures"
_WAITED: Final = "waited"


class _NotItsTurn(Unavailable):
    """Nothing was posted, so nothing has failed."""


def first_form(message: str) -> str:
    """The part of a queued message that is the same at every try."""
    return message.partition(f', "{_FAILURES}": ')[0].removesuffix("}")


@component
class Delivery:
    webhook_of: Callable[[str], Webhook | None]
    records: Records
    queue: Queue
    post: Post
    telemetry: Telemetry

    def receive(self, record: Mapping[str, Any]) -> None:
        message = json.loads(record["body"])
        failures, waited = message.get(_FAILURES, 0), message.get(_WAITED, 0)
        try:
            self._deliver(message["app_id"], message["id"], message["body"].encode())
        except _NotItsTurn:
            if waited >= _LONGEST_WAIT:
                raise
            # The longer the line, the wider it spreads, until they come no faster than they go.
            wait = random.randint(1, waited + _PAUSES[0])
            later = message | {_FAILURES: failures, _WAITED: waited + wait}
            self.queue.put(json.dumps(later), wait)
        except Unavailable as error:
            if failures >= len(_PAUSES):
                raise  # The queue gives it up, and on AWS keeps it as a dead letter.
            pause = _PAUSES[failures] * random.uniform(1, 1.1)
            self.queue.put(json.dumps(message | {_FAILURES: failures + 1}), pause)
            self._report("WebhookErrors", error, message["app_id"])

    def _deliver(self, app_id: str, message_id: str, body: bytes) -> None:
        if not (webhook := self.webhook_of(app_id)):
            return
        key, clock = RECEIVER.key(app_id), self.records.clock
        record, began = self.records.read(key), clock()
        receiver, next_turn = record.value or Receiver(), began + _A_SLOW_TURN
        if receiver.is_gone(webhook):
            return
        if receiver.next_turn:  # One post at a time leaves the other workers to other apps.
            taken = record.replaced(replace(receiver, next_turn=next_turn))
            if began < receiver.next_turn or not self.records.write(taken):
                raise _NotItsTurn("the receiver is slow, and has had its turn")
        try:
            self.post(webhook, message_id, body)
            next_turn = began
        except Gone as error:
            self._note(key, gone_from=webhook.url)
            self._report("WebhooksStopped", error, app_id)
        finally:
            is_slow = clock() - began >= _SLOW
            if is_slow or receiver.next_turn:
                self._note(key, next_turn=next_turn if is_slow else None)

    def _note(self, key: Key[Receiver], **facts: Any) -> None:
        self.records.update(key, lambda receiver: replace(receiver or Receiver(), **facts))

    def _report(self, metric: str, error: Exception, app_id: str) -> None:
        self.telemetry.failure("webhook", error, app_id=app_id)
        self.telemetry.count([metric])
