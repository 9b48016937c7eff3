"""Who may create games, and how many."""

from dataclasses import dataclass
from datetime import datetime
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Final, Protocol

from ..store.apps import Apps
from ..store.counters import Counters
from ..table.refusal import Refusal
from ..texts.causes import Cause

_WINDOW_SECONDS: Final = 60


class Gate(Protocol):
    def identify(self, app_key: str | None) -> str:
        """The id of the app that this key belongs to."""

    def admit(self, app_id: str, address: str, now: datetime) -> None:
        """Counts a new game, or refuses it."""


@dataclass(frozen=True)
class OpenGate:
    """Every caller is the same app, with no limit."""

    app_id: str

    def identify(self, app_key: str | None) -> str:
        return self.app_id

    def admit(self, app_id: str, address: str, now: datetime) -> None:
        pass


@dataclass(frozen=True)
class KeyedGate:
    """Limits each key and address together, so that one abuser cannot lock an app's users out."""

    apps: Apps
    counters: Counters
    games_per_minute: int

    def identify(self, app_key: str | None) -> str:
        app = self.apps.by_key(app_key) if app_key else None
        if app is None or app.revoked:
            raise Refusal(Cause.APP_KEY_WRONG)
        return app.id

    def admit(self, app_id: str, address: str, now: datetime) -> None:
        window, elapsed = divmod(int(now.timestamp()), _WINDOW_SECONDS)
        name = f"{app_id} {_subscriber(address)} {window}"
        if (
            self.counters.add_one(name, expires=(window + 1) * _WINDOW_SECONDS)
            > self.games_per_minute
        ):
            raise Refusal(
                Cause.RATE_LIMITED, headers={"Retry-After": str(_WINDOW_SECONDS - elapsed)}
            )


def _subscriber(address: str) -> str:
    """One IPv6 subscriber holds a whole /64."""
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
    return address
