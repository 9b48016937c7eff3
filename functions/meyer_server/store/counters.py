"""Short-lived counters, in the table of transient things (`pk`, `sk`, TTL on `expires`)."""

from typing import TYPE_CHECKING

from .aws import outages_as_unavailable

if TYPE_CHECKING:
    from types_boto3_dynamodb import DynamoDBClient


class Counters:
    def __init__(self, client: "DynamoDBClient", table_name: str) -> None:
        self._client = client
        self._table_name = table_name

    def add_one(self, name: str, expires: int) -> int:
        """The new count."""
        with outages_as_unavailable():
            updated = self._client.update_item(
                TableName=self._table_name,
                Key={"pk": {"S": f"count#{name}"}, "sk": {"S": "count"}},
                UpdateExpression="ADD hits :one SET expires = :expires",
                ExpressionAttributeValues={":one": {"N": "1"}, ":expires": {"N": str(expires)}},
                ReturnValues="UPDATED_NEW",
            )
        return int(updated["Attributes"]["hits"]["N"])
