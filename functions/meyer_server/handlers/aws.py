"""The stack on AWS, from the template's environment variables."""

import threading
from functools import cache, partial
from os import environ
from typing import Any, Final

import botocore.session
from botocore.config import Config

from ..apps import StoredApps
from ..channels import GatewaySockets, ScheduledQueue, SqsQueue, side_by_side
from ..referee.ledger import Ledger, system_time
from ..store.aws import CLIENT_CONFIG
from ..store.dynamodb import DynamoLog
from ..store.dynamodb_rows import DynamoRows
from ..store.records import Records
from ..telemetry import for_cloudwatch
from ..wiring.serving import Wiring

# Not boto3, which adds nothing to a client, and takes a twentieth of a cold start.
_SESSION: Final = botocore.session.get_session()
# AWS checks each call's parameters anyway, and the tests have botocore do so.
# Its own user agent would be put together twice for each call.
_CONFIG: Final = CLIENT_CONFIG.merge(Config(parameter_validation=False, user_agent="meyer"))
_SESSION_IN_USE: Final = threading.Lock()  # Threads may share a client, but not a session.


@cache
def _client(service: Any, endpoint: str | None = None) -> Any:
    with _SESSION_IN_USE:
        return _SESSION.create_client(service, endpoint_url=endpoint, config=_CONFIG)


def _scheduled(queue: str) -> ScheduledQueue:
    return ScheduledQueue(
        SqsQueue(partial(_client, "sqs"), environ[queue]),
        partial(_client, "scheduler"),
        group=environ["SCHEDULE_GROUP"],
        queue_arn=environ[f"{queue}_ARN"],
        role_arn=environ["SCHEDULER_ROLE"],
    )


def _wiring() -> Wiring:
    dynamodb, sqs = _client("dynamodb"), partial(_client, "sqs")
    gateway = partial(_client, "apigatewaymanagementapi", environ["SOCKET_ENDPOINT"])
    rows = DynamoRows(dynamodb, environ["RECORDS_TABLE"], environ["TRANSIENT_TABLE"])
    records, socket_url = Records(rows, system_time), environ["SOCKET_URL"]
    return Wiring(
        ledger=Ledger(DynamoLog(dynamodb, environ["LOG_TABLE"])),
        records=records,
        apps=StoredApps(records),
        wake_up_queue=_scheduled("WAKE_UP_QUEUE"),
        janitor_queue=_scheduled("JANITOR_QUEUE"),
        summary_queue=SqsQueue(sqs, environ["SUMMARY_QUEUE"]),
        webhook_queue=_scheduled("WEBHOOK_QUEUE"),
        fanout_queue=SqsQueue(sqs, environ["FANOUT_QUEUE"]),
        sockets=GatewaySockets(gateway),
        each=side_by_side,
        telemetry=for_cloudwatch(),
        sandbox=environ["SANDBOX"] == "true",
        socket_url=lambda host: socket_url,
        origins=tuple(origin.strip() for origin in environ["ALLOWED_ORIGINS"].split(",")),
        games_per_minute=int(environ["GAMES_PER_MINUTE"]),
    )


WIRING: Final = _wiring()
