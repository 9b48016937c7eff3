"""Reapplies erasures after a restore, which brings back what was erased since the backup."""

import sys
from typing import TYPE_CHECKING

from boto3 import Session

from meyer_server.cli.account import open_stack, outputs_of, records_in
from meyer_server.tombstones import copy_tombstones

if TYPE_CHECKING:
    from types_boto3_dynamodb import DynamoDBClient


def prepare_records_switch(
    dynamodb: "DynamoDBClient", current: str | None, table: str
) -> dict[str, str]:
    """Copies the erasure records to the new table, before the stack switches to it.

    Returns a parameter that names the old table, so that an interrupted deployment can be rerun.
    """
    if current is None or current == table:
        return {}
    _copy_erasures(dynamodb, current, table)
    return {"FormerRecordsTable": current}


def reapply_erasures(aws: Session, stack: str) -> None:
    """Starts a sweep once the stack has switched tables.

    It copies the erasure records again first, since the old table was in use during the update.
    """
    outputs = outputs_of(aws.client("cloudformation"), stack)
    if former := outputs.get("FormerRecordsTable"):
        _copy_erasures(aws.client("dynamodb"), former, outputs["RecordsTable"])
    open_stack(aws, stack).jobs.sweep()


def _copy_erasures(dynamodb: "DynamoDBClient", source: str, target: str) -> None:
    try:
        dynamodb.describe_table(TableName=source)
    except dynamodb.exceptions.ResourceNotFoundException:
        print(f"{source} has been deleted, so no erasures are copied from it", file=sys.stderr)
    else:
        copy_tombstones(records_in(dynamodb, source), records_in(dynamodb, target))
