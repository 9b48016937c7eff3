"""The apps that an operator has issued keys to."""

import re
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final

from .aws import outages_as_unavailable

if TYPE_CHECKING:
    from types_boto3_dynamodb import DynamoDBClient

# A key is its app's id and a secret part. The id alone is stored in games, and may be logged.
_KEY: Final = re.compile(r"pk_(?P<id>[0-9a-f]{12})[0-9a-f]{32}")


@dataclass(frozen=True)
class Webhook:
    url: str
    secret: str = field(repr=False)


@dataclass(frozen=True)
class App:
    name: str
    key: str = field(repr=False, default_factory=lambda: f"pk_{secrets.token_hex(22)}")
    revoked: bool = False
    webhook: Webhook | None = None

    @property
    def id(self) -> str:
        return self.key[3:15]


class Apps:
    """A DynamoDB table, keyed by `app_id`."""

    def __init__(self, client: "DynamoDBClient", table_name: str) -> None:
        self._client = client
        self._table_name = table_name

    def by_id(self, app_id: str) -> App | None:
        with outages_as_unavailable():
            found = self._client.get_item(
                TableName=self._table_name, Key={"app_id": {"S": app_id}}, ConsistentRead=True
            )
        return _app(found["Item"]) if "Item" in found else None

    def by_key(self, key: str) -> App | None:
        parts = _KEY.fullmatch(key.strip())
        app = self.by_id(parts["id"]) if parts else None
        return app if app and parts and secrets.compare_digest(app.key, parts[0]) else None

    def all(self) -> Iterator[App]:
        scan = self._client.get_paginator("scan")
        with outages_as_unavailable():
            for page in scan.paginate(TableName=self._table_name, ConsistentRead=True):
                yield from map(_app, page["Items"])

    def put(self, app: App) -> None:
        item: dict[str, Any] = {
            "app_id": {"S": app.id},
            "name": {"S": app.name},
            "key": {"S": app.key},
            "revoked": {"BOOL": app.revoked},
        }
        if app.webhook:
            item["webhook_url"] = {"S": app.webhook.url}
            item["webhook_secret"] = {"S": app.webhook.secret}
        with outages_as_unavailable():
            self._client.put_item(TableName=self._table_name, Item=item)


def _app(item: Mapping[str, Any]) -> App:
    url, secret = item.get("webhook_url"), item.get("webhook_secret")
    webhook = Webhook(url["S"], secret["S"]) if url and secret else None
    return App(item["name"]["S"], item["key"]["S"], item["revoked"]["BOOL"], webhook)
