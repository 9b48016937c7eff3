"""A restored table holds what has been erased since. The records of the erasures undo that."""

import sys
from typing import TYPE_CHECKING

from boto3 import Session

from meyer_server.cli.account import deployed, outputs_of, records_in
from meyer_server.tombstones import copy_tombstones

if TYPE_CHECKING:
    from types_boto3_dynamodb import DynamoDBClient


def leave_records(dynamodb: "DynamoDBClient", present: str | None, table: str) -> dict[str, str]:
    """Before the move. The stack remembers the table, so a command that is cut off can be rerun."""
    if present is None or present == table:
        return {}
    _copy_tombstones(dynamodb, present, table)
    return {"FormerRecordsTable": present}


def erase_again(aws: Session, stack: str) -> None:
    """After the move, during which more may have been erased in the table that was left."""
    outputs = outputs_of(aws.client("cloudformation"), stack)
    if former := outputs.get("FormerRecordsTable"):
        _copy_tombstones(aws.client("dynamodb"), former, outputs["RecordsTable"])
    deployed(aws, stack).jobs.sweep()


def _copy_tombstones(dynamodb: "DynamoDBClient", source: str, target: str) -> None:
    try:
        dynamodb.describe_table(TableName=source)
    except dynamodb.exceptions.ResourceNotFoundException:
        print(f"{source} has been deleted, so no erasures are copied from it", file=sys.stderr)
    else:
        copy_tombstones(records_in(dynamodb, source), records_in(dynamodb, target))
