"""What becomes of the work that was waiting in a file when it was copied."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Final, NamedTuple

from ..channels import LONGEST_SQS_DELAY_SECONDS
from ..store.sqlite_backlog import SqliteMessages, SqliteUnfollowed, identity_of
from ..store.sqlite_file import SqliteFile

SENDING_QUEUES: Final = ("fanout", "webhook", "notification", "push")
# A sweep redoes the work of every other follower.
_FOLLOWERS_THAT_RUN_ONCE: Final = ("webhooks", "notifications", "usage")


class Message(NamedTuple):
    queue: str
    text: str
    delay_seconds: float = 0


def backlog_of(file: SqliteFile, now: datetime) -> Iterator[Message]:
    """The work that a stack must take over, because no sweep would find it."""
    for queue in (*SENDING_QUEUES, "janitor"):
        for text, due in SqliteMessages(file, queue).all():
            seconds = max((due - now).total_seconds(), 0)
            if queue != "janitor" or not seconds:
                yield Message(queue, text, min(seconds, LONGEST_SQS_DELAY_SECONDS))
    for game_id, version in SqliteUnfollowed(file).all():
        for follower in _FOLLOWERS_THAT_RUN_ONCE:
            retry = {"game_id": game_id, "version": version, "follower": follower}
            yield Message("fanout", json.dumps(retry))


def drop_what_was_sent(restored: SqliteFile, present: SqliteFile) -> None:
    """Keeps only those webhooks and notifications that still wait in the present file."""
    unfollowed = SqliteUnfollowed(restored)
    unfollowed.remove(set(unfollowed.all()) - set(SqliteUnfollowed(present).all()))
    for queue in SENDING_QUEUES:
        messages, waiting = SqliteMessages(restored, queue), SqliteMessages(present, queue)
        unsent = {_delivery(text) for text, _ in waiting.all()}
        for text, _ in messages.all():
            if _delivery(text) not in unsent:
                messages.remove(text)


def _delivery(text: str) -> tuple[str, str | None, str | None]:
    """A notification's id is shared by its push to each device, and by each check of a receipt."""
    message = json.loads(text)
    return identity_of(text), message.get("device_id"), message.get("ticket_id")
