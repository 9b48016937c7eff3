"""Which socket follows which game. A socket has one subscription."""

import json
import time
from collections import defaultdict
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Final, Protocol

from .aws import outages_as_unavailable

if TYPE_CHECKING:
    from types_boto3_dynamodb import DynamoDBClient

# The gateway closes every socket after two hours, and does not always say so.
_LIFETIME_SECONDS: Final = 2 * 60 * 60


@dataclass(frozen=True)
class Subscription:
    socket_id: str
    game_id: str
    seat: int | None
    language: str
    since: int
    """The version that the seat's token was checked against."""


class Subscriptions(Protocol):
    def add(self, subscription: Subscription) -> None:
        """Replaces the socket's last one."""

    def remove(self, socket_id: str) -> None: ...

    def to(self, game_id: str) -> list[Subscription]: ...


class MemorySubscriptions:
    def __init__(self) -> None:
        self._by_game: defaultdict[str, dict[str, Subscription]] = defaultdict(dict)
        self._game_of: dict[str, str] = {}

    def add(self, subscription: Subscription) -> None:
        self.remove(subscription.socket_id)
        self._by_game[subscription.game_id][subscription.socket_id] = subscription
        self._game_of[subscription.socket_id] = subscription.game_id

    def remove(self, socket_id: str) -> None:
        if game_id := self._game_of.pop(socket_id, None):
            del self._by_game[game_id][socket_id]
            if not self._by_game[game_id]:
                del self._by_game[game_id]

    def to(self, game_id: str) -> list[Subscription]:
        return list(self._by_game.get(game_id, {}).values())


class DynamoSubscriptions:
    """In the table of transient things: one item under the game, and one under the socket."""

    def __init__(self, client: "DynamoDBClient", table_name: str) -> None:
        self._client = client
        self._table_name = table_name

    def add(self, subscription: Subscription) -> None:
        self.remove(subscription.socket_id)
        fields = {
            "sk": {"S": subscription.socket_id},
            "subscription": {"S": json.dumps(asdict(subscription))},
            "expires": {"N": str(int(time.time()) + _LIFETIME_SECONDS)},
        }
        with outages_as_unavailable():
            for pk in (f"socket#{subscription.socket_id}", f"game#{subscription.game_id}"):
                item: dict[str, Any] = {"pk": {"S": pk}, **fields}
                self._client.put_item(TableName=self._table_name, Item=item)

    def remove(self, socket_id: str) -> None:
        for subscription in self._under(f"socket#{socket_id}"):
            with outages_as_unavailable():
                for pk in (f"game#{subscription.game_id}", f"socket#{socket_id}"):
                    key: dict[str, Any] = {"pk": {"S": pk}, "sk": {"S": socket_id}}
                    self._client.delete_item(TableName=self._table_name, Key=key)

    def to(self, game_id: str) -> list[Subscription]:
        return self._under(f"game#{game_id}")

    def _under(self, pk: str) -> list[Subscription]:
        pages = self._client.get_paginator("query").paginate(
            TableName=self._table_name,
            KeyConditionExpression="pk = :pk",
            ExpressionAttributeValues={":pk": {"S": pk}},
            ConsistentRead=True,
        )
        with outages_as_unavailable():
            items = [item for page in pages for item in page["Items"]]
        # TTL deletes days late.
        alive = (item for item in items if int(item["expires"]["N"]) > time.time())
        return [Subscription(**json.loads(item["subscription"]["S"])) for item in alive]
