"""Rows in two DynamoDB tables, keyed by `pk` and `sk`. The transient one expires by `expires`."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final

from botocore.exceptions import ClientError

from ..component import component
from .aws import outages_as_unavailable
from .failures import Unavailable
from .rows import Change, Count, Place, Row

if TYPE_CHECKING:
    from types_boto3_dynamodb import DynamoDBClient

# A transaction gives a reason for each of its items, and "None" for those that were not to blame.
_LOST_RACE: Final = {
    "ConditionalCheckFailed",
    "ConditionalCheckFailedException",
    "TransactionConflict",
    "TransactionConflictException",
}


@component
class DynamoRows:
    client: "DynamoDBClient"
    lasting_table: str
    transient_table: str = ""

    def get(self, place: Place) -> Row | None:
        with outages_as_unavailable():
            found = self.client.get_item(**self._address(place), ConsistentRead=True)
        return _row(found["Item"]) if "Item" in found else None

    def range(self, after: Place, limit: int, rising: bool) -> list[Row]:
        address = self._address(after)
        query: dict[str, Any] = {
            "TableName": address["TableName"],
            "KeyConditionExpression": "pk = :pk",
            "ExpressionAttributeValues": {":pk": address["Key"]["pk"]},
            "ScanIndexForward": rising,
            "ConsistentRead": True,
        }
        rows: list[Row] = []
        start: Any = address["Key"] if after.name else None
        while len(rows) < limit:  # A page stops at a megabyte.
            more = {"ExclusiveStartKey": start} if start else {}
            with outages_as_unavailable():
                page = self.client.query(**query | more, Limit=limit - len(rows))
            rows += map(_row, page["Items"])
            if not (start := page.get("LastEvaluatedKey")):
                break
        return rows

    def write(self, changes: Sequence[Change]) -> bool:
        with outages_as_unavailable():
            try:
                self._send([self._action(change) for change in changes])
            except ClientError as error:
                return _was_written_after_all(changes, error)
        return True

    def add_one(self, place: Place, expires: int | None, run: str) -> Count:
        update = "ADD hits :one SET revision = if_not_exists(revision, :run)"
        values: dict[str, Any] = {":one": {"N": "1"}, ":run": {"S": run}}
        if expires is not None:
            update, values[":expires"] = f"{update}, expires = :expires", {"N": str(expires)}
        with outages_as_unavailable():
            updated = self.client.update_item(
                **self._address(place),
                UpdateExpression=update,
                ExpressionAttributeValues=values,
                ReturnValues="ALL_NEW",
            )
        return _count(updated["Attributes"])

    def count(self, place: Place) -> Count | None:
        with outages_as_unavailable():
            found = self.client.get_item(**self._address(place), ConsistentRead=True)
        return _count(found["Item"]) if "Item" in found else None

    def _send(self, actions: list[Any]) -> None:
        """A transaction costs twice the units, so one change goes by itself."""
        match actions:
            case [{"Put": put}]:
                self.client.put_item(**put, ReturnValuesOnConditionCheckFailure="ALL_OLD")
            case [{"Delete": delete}]:
                self.client.delete_item(**delete)
            case [_, *_]:
                self.client.transact_write_items(TransactItems=actions)

    def _action(self, change: Change) -> dict[str, Any]:
        request, row = self._address(change.place) | _condition(change), change.row
        if not isinstance(row, Row):
            return {"Delete" if row == "deleted" else "ConditionCheck": request}
        item = request.pop("Key") | {"json": {"S": row.json}, "revision": {"S": row.revision}}
        expiry = {} if row.expires is None else {"expires": {"N": str(row.expires)}}
        return {"Put": request | {"Item": item | expiry}}

    def _address(self, place: Place) -> dict[str, Any]:
        return {
            "TableName": self.transient_table if place.transient else self.lasting_table,
            "Key": {"pk": {"S": place.partition}, "sk": {"S": place.name}},
        }


def _condition(change: Change) -> dict[str, Any]:
    if not change.conditional:
        return {}
    if change.revision is None:
        return {"ConditionExpression": "attribute_not_exists(pk)"}
    return {
        "ConditionExpression": "revision = :revision",
        "ExpressionAttributeValues": {":revision": {"S": change.revision}},
    }


def _was_written_after_all(changes: Sequence[Change], error: ClientError) -> bool:
    response: Mapping[str, Any] = error.response
    reasons = {reason["Code"] for reason in response.get("CancellationReasons", [])}
    codes = (reasons - {"None"}) or {response["Error"]["Code"]}
    if codes & _LOST_RACE and any(change.conditional for change in changes):
        # When an answer is lost, botocore sends the put again and meets its own write.
        return "Item" in response and _row(response["Item"]) == changes[0].row
    if codes & {*_LOST_RACE, "ProvisionedThroughputExceeded", "ThrottlingError"}:
        raise Unavailable(min(codes)) from error
    raise error


def _row(item: Mapping[str, Any]) -> Row:
    expires = int(item["expires"]["N"]) if "expires" in item else None
    return Row(item["sk"]["S"], item["json"]["S"], item["revision"]["S"], expires)


def _count(item: Mapping[str, Any]) -> Count:
    return Count(int(item["hits"]["N"]), item["revision"]["S"])
