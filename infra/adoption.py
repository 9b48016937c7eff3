"""Prepares a DynamoDB table that the stack did not create: a restored or a retained one.

A restored table has its items, but no stream, no backups and no deletion protection.
"""

import time
from typing import TYPE_CHECKING, Final

from meyer_server.cli.failure import CommandFailed

if TYPE_CHECKING:
    from types_boto3_dynamodb import DynamoDBClient
    from types_boto3_dynamodb.type_defs import TableDescriptionTypeDef, WaiterConfigTypeDef

_WAIT_AN_HOUR: Final["WaiterConfigTypeDef"] = {"Delay": 5, "MaxAttempts": 720}


def adopt_log(dynamodb: "DynamoDBClient", name: str) -> dict[str, str]:
    """Prepares a log table. Returns the template parameters that make the stack use it."""
    table = _adopt(dynamodb, name, keys=["game_id", "version"])
    if not table.get("StreamSpecification", {}).get("StreamEnabled"):
        dynamodb.update_table(
            TableName=name,
            StreamSpecification={"StreamEnabled": True, "StreamViewType": "NEW_IMAGE"},
        )
        table = wait_until_active(dynamodb, name)
    if not table["StreamSpecification"]["StreamViewType"].startswith("NEW_"):
        raise CommandFailed(f"The stream of {name} lacks new images. Turn it off, and try again.")
    return {"AdoptedLogTable": name, "AdoptedLogStream": table["LatestStreamArn"]}


def adopt_records(dynamodb: "DynamoDBClient", name: str) -> dict[str, str]:
    """Prepares a records table. Returns the template parameters that make the stack use it."""
    _adopt(dynamodb, name, keys=["pk", "sk"])
    return {"AdoptedRecordsTable": name}


def key_names(dynamodb: "DynamoDBClient", name: str) -> list[str]:
    try:
        table = dynamodb.describe_table(TableName=name)["Table"]
    except dynamodb.exceptions.ResourceNotFoundException as error:
        raise CommandFailed(f"There is no table {name} in {dynamodb.meta.region_name}.") from error
    return [key["AttributeName"] for key in table["KeySchema"]]


def _adopt(dynamodb: "DynamoDBClient", name: str, keys: list[str]) -> "TableDescriptionTypeDef":
    if key_names(dynamodb, name) != keys:
        raise CommandFailed(f"{name} is the wrong table: it is not keyed by {' and '.join(keys)}.")

    table = wait_until_active(dynamodb, name)
    _turn_on_backups(dynamodb, name)
    if not table.get("DeletionProtectionEnabled"):
        dynamodb.update_table(TableName=name, DeletionProtectionEnabled=True)
    return wait_until_active(dynamodb, name)


def _turn_on_backups(dynamodb: "DynamoDBClient", name: str) -> None:
    for _ in range(60):
        try:
            dynamodb.update_continuous_backups(
                TableName=name,
                PointInTimeRecoverySpecification={"PointInTimeRecoveryEnabled": True},
            )
            return
        except dynamodb.exceptions.ContinuousBackupsUnavailableException:
            time.sleep(5)  # Backups are unavailable for a while after a table turns ACTIVE.
    raise CommandFailed(f"DynamoDB cannot yet back {name} up. Try again.")


def wait_until_active(dynamodb: "DynamoDBClient", name: str) -> "TableDescriptionTypeDef":
    dynamodb.get_waiter("table_exists").wait(TableName=name, WaiterConfig=_WAIT_AN_HOUR)
    return dynamodb.describe_table(TableName=name)["Table"]
