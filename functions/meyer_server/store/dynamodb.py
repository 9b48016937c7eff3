"""The log in a DynamoDB table, keyed by `game_id` and `version`."""

from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from .aws import outages_as_unavailable
from .log import Item

if TYPE_CHECKING:
    from types_boto3_dynamodb import DynamoDBClient


class DynamoLog:
    def __init__(self, client: "DynamoDBClient", table_name: str) -> None:
        self._client = client
        self._table_name = table_name

    def newest(self, game_id: str) -> Item | None:
        items, _ = self._query(game_id, above=0, limit=1, rising=False)
        return items[0] if items else None

    def after(self, game_id: str, version: int, limit: int) -> Iterator[Item]:
        # Versions have no gaps, so the limit is also the last version wanted.
        last, more = version + limit, True
        while more and version < last:
            items, more = self._query(game_id, above=version, limit=last - version, rising=True)
            version += len(items)
            yield from items

    def append(self, item: Item) -> bool:
        with outages_as_unavailable():
            try:
                self._client.put_item(
                    TableName=self._table_name,
                    Item=to_attributes(item),
                    ConditionExpression="attribute_not_exists(game_id)",
                    ReturnValuesOnConditionCheckFailure="ALL_OLD",
                )
            except self._client.exceptions.ConditionalCheckFailedException as taken:
                # When an answer is lost, botocore sends the put again and meets its own write.
                response: Mapping[str, Any] = taken.response
                return bool(response["Item"]["write_id"]["S"] == item.write_id)
        return True

    def _query(self, game_id: str, above: int, limit: int, rising: bool) -> tuple[list[Item], bool]:
        with outages_as_unavailable():
            page = self._client.query(
                TableName=self._table_name,
                KeyConditionExpression="game_id = :id AND version > :above",
                ExpressionAttributeValues={":id": {"S": game_id}, ":above": {"N": str(above)}},
                ScanIndexForward=rising,
                Limit=limit,
                ConsistentRead=True,
            )
        return [from_attributes(found) for found in page["Items"]], "LastEvaluatedKey" in page


def to_attributes(item: Item) -> dict[str, Any]:
    return {
        "game_id": {"S": item.game_id},
        "version": {"N": str(item.version)},
        "format": {"N": str(item.format)},
        "write_id": {"S": item.write_id},
        "payload": {"B": item.payload},
    }


def from_attributes(attributes: Mapping[str, Any]) -> Item:
    return Item(
        game_id=attributes["game_id"]["S"],
        version=int(attributes["version"]["N"]),
        format=int(attributes["format"]["N"]),
        write_id=attributes["write_id"]["S"],
        payload=attributes["payload"]["B"],
    )


def to_image(item: Item) -> dict[str, Any]:
    """As DynamoDB's own JSON has it, in a stream's records too: with the payload in base64."""
    return to_attributes(item) | {"payload": {"B": b64encode(item.payload).decode()}}


def from_image(image: Mapping[str, Any]) -> Item:
    return from_attributes({**image, "payload": {"B": b64decode(image["payload"]["B"])}})
