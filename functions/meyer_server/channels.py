"""Outgoing messages: SQS queues and API Gateway's WebSockets.

Creating a boto3 client is slow, so each class takes a factory and calls it on first use.
"""

import hashlib
import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Final, Protocol, TypeVar

from botocore.exceptions import ClientError

from .component import component
from .store.aws import CALLS_AT_ONCE, outages_as_unavailable

if TYPE_CHECKING:
    from types_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient
    from types_boto3_scheduler import EventBridgeSchedulerClient
    from types_boto3_sqs import SQSClient

T = TypeVar("T")
U = TypeVar("U")

# The gateway closes every socket after two hours, and does not always say so.
SOCKET_LIFETIME: Final = timedelta(hours=2)
LONGEST_SQS_DELAY_SECONDS: Final = 900
# EventBridge Scheduler is accurate only to the minute, so it fires early and SQS delays the rest.
_SCHEDULED_EARLY: Final = timedelta(minutes=5)
# The second is for an id that the gateway never gave, such as one that came with a copy.
_NO_SUCH_SOCKET: Final = ("GoneException", "BadRequestException")


class Mapper(Protocol):
    def __call__(self, work: Callable[[T], U], items: Sequence[T]) -> list[U]:
        """Maps `work` over the items, starting them in order, and waits for them all."""


def map_serially(work: Callable[[T], U], items: Sequence[T]) -> list[U]:
    return [work(item) for item in items]


def map_in_threads(work: Callable[[T], U], items: Sequence[T]) -> list[U]:
    """Maps `work` over the items on threads, for work that mostly waits for AWS."""
    if len(items) < 2:
        return map_serially(work, items)
    with ThreadPoolExecutor(CALLS_AT_ONCE) as threads:
        return list(threads.map(work, items))


class Queue(Protocol):
    def put(self, message: str, delay_seconds: float = 0) -> None:
        """Enqueues a JSON message. With a long delay, it may arrive some minutes early."""


class Sockets(Protocol):
    def send(self, socket_id: str, message: str) -> bool:
        """Sends a message. Returns False if the socket is gone."""

    def close(self, socket_id: str) -> None: ...


@component
class SqsQueue:
    client: Callable[[], "SQSClient"]
    url: str

    def put(self, message: str, delay_seconds: float = 0) -> None:
        with outages_as_unavailable():
            self.client().send_message(
                QueueUrl=self.url, MessageBody=message, DelaySeconds=math.ceil(delay_seconds)
            )


@component
class ScheduledQueue:
    """An SQS queue for any delay. What is too long for SQS waits in EventBridge Scheduler."""

    queue: SqsQueue
    scheduler: Callable[[], "EventBridgeSchedulerClient"]
    group: str
    queue_arn: str
    role_arn: str

    def put(self, message: str, delay_seconds: float = 0) -> None:
        if delay_seconds <= LONGEST_SQS_DELAY_SECONDS:
            self.queue.put(message, delay_seconds)
            return
        at = datetime.now(UTC) + timedelta(seconds=delay_seconds) - _SCHEDULED_EARLY
        # Escape "<", or the scheduler would expand <aws.scheduler.*> keywords in users' text.
        scheduler, escaped = self.scheduler(), message.replace("<", r"\u003c")
        with outages_as_unavailable(), suppress(scheduler.exceptions.ConflictException):
            scheduler.create_schedule(
                Name=hashlib.sha256(message.encode()).hexdigest(),  # A retry conflicts.
                GroupName=self.group,
                ScheduleExpression=f"at({at:%Y-%m-%dT%H:%M:%S})",
                FlexibleTimeWindow={"Mode": "OFF"},
                ActionAfterCompletion="DELETE",
                Target={"Arn": self.queue_arn, "RoleArn": self.role_arn, "Input": escaped},
            )


@component
class GatewaySockets:
    client: Callable[[], "ApiGatewayManagementApiClient"]

    def send(self, socket_id: str, message: str) -> bool:
        with outages_as_unavailable():
            try:
                self.client().post_to_connection(ConnectionId=socket_id, Data=message.encode())
            except ClientError as error:
                if error.response["Error"]["Code"] not in _NO_SUCH_SOCKET:
                    raise
                return False
        return True

    def close(self, socket_id: str) -> None:
        with outages_as_unavailable(), suppress(self.client().exceptions.GoneException):
            self.client().delete_connection(ConnectionId=socket_id)
