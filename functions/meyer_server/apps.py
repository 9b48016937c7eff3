"""The apps that an operator has issued keys to."""

import hashlib
import re
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Final, Protocol, Self, TypeVar

from .component import component
from .delivery.receivers import RECEIVER
from .denied_names import DeniedNames
from .store.kinds import Kind
from .store.records import Records

T = TypeVar("T")

# A key is its app's id and a secret part. The id alone is stored in games, and may be logged.
_KEY: Final = re.compile(r"pk_(?P<id>[0-9a-f]{12})[0-9a-f]{32}")
_SECRET_KEY: Final = re.compile(r"sk_(?P<id>[0-9a-f]{12}|local)[0-9a-f]{64}")
_PER_HOUR: Final = 1500
_NO_KEY: Final = "none"
_CACHE_SECONDS: Final = 10
_SECRET_OVERLAP: Final = timedelta(hours=24)


@dataclass(frozen=True)
class Webhook:
    url: str
    secret: str = field(repr=False)
    events: tuple[str, ...] = ("turn.started", "game.finished")
    former_secret: str | None = field(default=None, repr=False)
    former_until: datetime | None = None

    def changed(self, url: str, secret: str, now: datetime) -> Self:
        """The old secret signs too for a day, so that the backend has time to switch."""
        until = now + _SECRET_OVERLAP
        return replace(self, url=url, secret=secret, former_secret=self.secret, former_until=until)

    def secrets_at(self, now: datetime) -> list[str]:
        if self.former_secret and self.former_until and now < self.former_until:
            return [self.secret, self.former_secret]
        return [self.secret]


@dataclass(frozen=True)
class App:
    id: str
    name: str
    key: str | None = field(repr=False)
    """None if callers need no key, as on the local server."""
    revoked: bool = False
    webhook: Webhook | None = None
    secret_key_hashes: tuple[str, ...] = ()
    """Oldest first. There are two while one replaces the other."""
    retention_days: int | None = None
    games_per_hour: int = _PER_HOUR
    profiles_per_hour: int = _PER_HOUR

    @classmethod
    def new(cls, name: str) -> Self:
        app_id = secrets.token_hex(6)
        return cls(app_id, name, f"pk_{app_id}{secrets.token_hex(16)}")

    def new_secret_key(self) -> str:
        return f"sk_{self.id}{secrets.token_hex(32)}"

    def expiry_after(self, last_use: datetime) -> datetime | None:
        return last_use + timedelta(days=self.retention_days) if self.retention_days else None

    @property
    def key_hashes(self) -> set[str]:
        return {hash_of(self.key) if self.key else _NO_KEY, *self.secret_key_hashes}

    def accepts_key(self, key: str) -> bool:
        return self.key is None or secrets.compare_digest(self.key.encode(), key.encode())


def hash_of(secret_key: str) -> str:
    return hashlib.sha256(secret_key.encode(errors="replace")).hexdigest()


def cached_briefly(
    look_up: Callable[[str], T], clock: Callable[[], datetime]
) -> Callable[[str], T]:
    """Wraps a look-up by an app's id, so that most requests need not read the store."""

    @lru_cache(maxsize=64)
    def in_period(app_id: str, period: float) -> T:
        return look_up(app_id)

    return lambda app_id: in_period(app_id, clock().timestamp() // _CACHE_SECONDS)


# An app's name, keys and settings. A revoked app's stays too.
APP: Final = Kind("app", App)
# Leads from a key's hash to its app's id, for keys that an operator chose on a local server.
APP_KEY: Final = Kind("app_key", str)
# An app's denied words, until the operator replaces them. They are a record of their own, since it
# can be large and the app is read for each new game.
DENIED_NAMES: Final = Kind("denied_names", DeniedNames)


class Apps(Protocol):
    def by_id(self, app_id: str) -> App | None: ...

    def by_key(self, key: str) -> App | None: ...

    def by_secret_key(self, key: str) -> App | None: ...

    def denied_names(self, app_id: str) -> DeniedNames: ...


@component
class OnlyApp:
    """The local server's app, which its flags describe. Every game in its file is this app's."""

    app: App
    denied: DeniedNames = field(default_factory=DeniedNames)

    def by_id(self, app_id: str) -> App | None:
        return self.app

    def by_key(self, key: str) -> App | None:
        return self.app if self.app.accepts_key(key) else None

    def by_secret_key(self, key: str) -> App | None:
        return self.app if hash_of(key) in self.app.secret_key_hashes else None

    def denied_names(self, app_id: str) -> DeniedNames:
        return self.denied


@component
class StoredApps:
    records: Records

    def by_id(self, app_id: str) -> App | None:
        return self.records.get(APP.key("all", app_id))

    def by_key(self, key: str) -> App | None:
        app = self._named_in(_KEY, key) or self._adopted(hash_of(key)) or self._adopted(_NO_KEY)
        return app if app and app.accepts_key(key) else None

    def by_secret_key(self, key: str) -> App | None:
        app = self._named_in(_SECRET_KEY, key) or self._adopted(hash_of(key))
        return app if app and hash_of(key) in app.secret_key_hashes else None

    def denied_names(self, app_id: str) -> DeniedNames:
        return self.records.get(DENIED_NAMES.key(app_id)) or DeniedNames()

    def put_denied_names(self, app_id: str, denied: DeniedNames) -> None:
        self.records.put(DENIED_NAMES.key(app_id), denied)

    def all(self) -> Iterator[App]:
        return (app for _, app in self.records.each(APP, "all"))

    def put(self, app: App) -> None:
        self.records.put(APP.key("all", app.id), app)

    def adopt(self, app: App) -> None:
        """Stores an app from another referee, whose keys need not hold its id."""
        for key_hash in app.key_hashes:
            self.records.put(APP_KEY.key(key_hash), app.id)
        self.put(app)

    def is_receiver_gone(self, app: App) -> bool:
        receiver = self.records.get(RECEIVER.key(app.id))
        return bool(app.webhook and receiver and receiver.gone_from == app.webhook.url)

    def forget_receiver(self, app: App) -> None:
        self.records.delete(RECEIVER.key(app.id))

    def change(self, app: App, change: Callable[[App], App]) -> App:
        """Changes the app as it is stored, so that two operators never undo each other's work."""
        return self.records.update(APP.key("all", app.id), lambda stored: change(stored or app))

    def _named_in(self, form: re.Pattern[str], key: str) -> App | None:
        parts = form.fullmatch(key)
        return self.by_id(parts["id"]) if parts else None

    def _adopted(self, key_hash: str) -> App | None:
        app_id = self.records.get(APP_KEY.key(key_hash))
        return self.by_id(app_id) if app_id else None
