"""The ban on a user whose profile has been erased. A live profile holds its own."""

from typing import Final

from ..store.kinds import Key, Kind
from .profile import hashed_id

# Under a hash of the user's external id, until the app lifts the ban.
BAN: Final = Kind("ban", bool)


def ban_key(app_id: str, external_id: str) -> Key[bool]:
    return BAN.key("all", hashed_id(f"{app_id} {external_id}"))
