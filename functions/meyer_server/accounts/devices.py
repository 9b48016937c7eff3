"""Where a profile's notifications go: its phones and browsers, and the sockets that listen.

They share one record, so that a turn costs one read to learn that nobody is to be told.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Final, Literal

from ..referee.identity import digest
from ..store.kinds import Key, Kind
from ..store.records import Records, Transaction
from ..texts.language import Language
from .personal import PersonalKind
from .profile import Account
from .sessions import SESSIONS

MAX_DEVICES: Final = 10
MAX_SOCKETS: Final = 20


@dataclass(frozen=True, repr=False)
class Device:
    kind: Literal["web", "expo", "socket"]
    address: str
    """A push service's endpoint, Expo's token, or the socket's id."""
    session: str
    """The hash of the token of the session that it ends with."""
    language: Language
    p256dh: str = ""
    auth: str = ""
    origin: str | None = None
    """The site that a browser subscribed from, which a push service can contact the app by."""
    expires_at: datetime | None = None

    @property
    def id(self) -> str:
        return digest(f"{self.session} {self.address} {self.auth}")

    @property
    def is_socket(self) -> bool:
        return self.kind == "socket"

    def has_expired(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now


@dataclass(frozen=True)
class Devices:
    all: tuple[Device, ...] = ()
    """The newest first."""


# A profile's devices and listening sockets. Each ends with its session.
DEVICES: Final = PersonalKind(
    "devices",
    Devices,
    erased="at once",
    export=lambda _, __, its: [{"kind": one.kind, "language": one.language} for one in its.all],
)
# Leads from the hash of an address to the one profile that has it.
DEVICE_OWNER: Final[Kind[str]] = PersonalKind(
    "device_owner",
    str,
    erased="at once",
    export=None,
    find=lambda account, _: [(_owner_key(one), account.id) for one in account.get(DEVICES).all],
)


def live_devices(account: Account) -> list[Device]:
    sessions, now = account.get(SESSIONS).fingerprints, account.tx.records.clock()
    return [
        device
        for device in account.get(DEVICES).all
        if device.session in sessions and not device.has_expired(now)
    ]


def device_of_session(account: Account, token: str) -> Device | None:
    pushed_to = (device for device in account.get(DEVICES).all if not device.is_socket)
    return next((device for device in pushed_to if device.session == digest(token)), None)


def add_device(account: Account, new: Device) -> list[Device]:
    """Takes the address from whoever had it. Returns those that had to make room for it."""
    tx, live = account.tx, live_devices(account)
    if (owner_id := tx.get(_owner_key(new))) not in (None, account.id):
        keep_devices(tx, owner_id, lambda device: device.address != new.address)
    others = [one for one in live if one.address != new.address and not _same_slot(one, new)]
    alike = [one for one in others if one.is_socket == new.is_socket]
    crowded_out = alike[(MAX_SOCKETS if new.is_socket else MAX_DEVICES) - 1 :]
    if new not in live:
        keep_devices(tx, account.id, lambda one: one in others and one not in crowded_out)
        account.put(DEVICES, Devices((new, *account.get(DEVICES).all)))
        tx.put(_owner_key(new), account.id)
    return crowded_out


def keep_devices(tx: Transaction, profile_id: str, keeps: Callable[[Device], bool]) -> None:
    stored = (tx.get(key := DEVICES.key(profile_id)) or Devices()).all
    if dropped := [device for device in stored if not keeps(device)]:
        tx.put(key, Devices(tuple(filter(keeps, stored))))
    for device in dropped:
        tx.delete(_owner_key(device))


def drop_ended_devices(account: Account) -> None:
    keep_devices(account.tx, account.id, live_devices(account).__contains__)


def forget_device(records: Records, profile_id: str, device_id: str) -> None:
    records.transact(lambda tx: keep_devices(tx, profile_id, lambda one: one.id != device_id))


def _same_slot(one: Device, other: Device) -> bool:
    """A session has one device, but may have a socket in each tab."""
    return one.session == other.session and not (one.is_socket or other.is_socket)


def _owner_key(device: Device) -> Key[str]:
    return DEVICE_OWNER.key(digest(device.address))
