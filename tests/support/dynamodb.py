"""Tables on moto's DynamoDB."""

import json
from base64 import b64encode
from contextlib import contextmanager

import boto3
import pytest
from moto import mock_aws
from moto.dynamodb.responses import DynamoResult

from meyer_server.store.aws import CLIENT_CONFIG


def _as_json(answer, context):
    """moto would walk the service's model for each value, which is a third of its time."""

    def plain(value):
        return b64encode(value).decode() if isinstance(value, bytes) else value.timestamp()

    return 200, {}, json.dumps(answer.result, default=plain)


@contextmanager
def mocked_table(name, **keys):
    """A client, with a table that has these keys and types."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("AWS_ENDPOINT_URL")  # moto intercepts only the usual endpoints.
        patch.setattr(DynamoResult, "execute_result", _as_json)
        with mock_aws(config={"core": {"reset_boto3_session": False}}):
            client = boto3.client("dynamodb", config=CLIENT_CONFIG)
            create_table(client, name, **keys)
            yield client


def mocked_log_table():
    return mocked_table("log", game_id="S", version="N")


def create_table(client, name, **keys):
    roles = zip(keys, ["HASH", "RANGE"], strict=False)
    client.create_table(
        TableName=name,
        BillingMode="PAY_PER_REQUEST",
        KeySchema=[{"AttributeName": key, "KeyType": role} for key, role in roles],
        AttributeDefinitions=[{"AttributeName": k, "AttributeType": t} for k, t in keys.items()],
    )
