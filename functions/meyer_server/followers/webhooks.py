"""Telling an app's backend what it has asked to be told."""

import json
import secrets
from base64 import b64encode
from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from typing import Final

from meyer_sdk.wire.base import Model
from meyer_sdk.wire.notices import ErasedProfile, ProfileNotice
from meyer_sdk.wire.signing import SECRET_PREFIX

from ..apps import Apps, Webhook
from ..channels import Queue
from ..component import component
from ..profiles.accounts import Accounts
from ..profiles.stored import Person
from ..table.commit import Commit
from .notices import notice_of, occasions, players_in

_APP_CACHE_SECONDS: Final = 10


def new_secret() -> str:
    return SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()


def webhooks_of(apps: Apps, clock: Callable[[], datetime]) -> Callable[[str], Webhook | None]:
    """Reads an app once in a while, and not once a move."""

    @lru_cache(maxsize=1024)
    def in_period(app_id: str, period: float) -> Webhook | None:
        app = apps.by_id(app_id)
        return app.webhook if app and not app.revoked else None

    return lambda app_id: in_period(app_id, clock().timestamp() // _APP_CACHE_SECONDS)


@component
class Webhooks:
    """They have a queue of their own, so that a slow receiver delays no game."""

    webhook_of: Callable[[str], Webhook | None]
    accounts: Accounts
    queue: Queue

    def follow(self, commit: Commit) -> None:
        app_id, happened = commit.table.config.app_id, list(occasions(commit))
        if not (app_id and happened and (webhook := self.webhook_of(app_id))):
            return
        if wanted := [occasion for occasion in happened if occasion.type in webhook.events]:
            players = players_in(commit, self.accounts)
            for occasion in wanted:
                self._send(app_id, occasion.id_in(commit), notice_of(occasion, commit, players))

    def announce_erasure(self, person: Person, now: datetime) -> None:
        webhook = self.webhook_of(person.app_id)
        if webhook and "profile.erased" in webhook.events:
            data = ErasedProfile(profile_id=person.id, external_id=person.external_id)
            notice = ProfileNotice(timestamp=now, data=data)
            self._send(person.app_id, f"msg_{person.id}_erased", notice)

    def _send(self, app_id: str, message_id: str, notice: Model) -> None:
        message = {"app_id": app_id, "id": message_id, "body": notice.model_dump_json()}
        self.queue.put(json.dumps(message))
