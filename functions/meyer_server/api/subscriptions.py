"""Which socket follows which game. A socket has one subscription."""

from dataclasses import dataclass
from typing import Final

from ..channels import SOCKET_LIFETIME
from ..component import component
from ..store.kinds import Key, Kind
from ..store.records import Records

_MOST_LISTENERS: Final = 1000


@dataclass(frozen=True)
class Subscription:
    socket_id: str
    game_id: str
    seat: int | None
    language: str
    since: int
    """The version that the seat's token was checked against."""
    reactions: bool = False


# Each subscription is under its socket and under its game, for at most a socket's lifetime.
_OF_SOCKET: Final = Kind("subscription", Subscription, transient=True)
_TO_GAME: Final = Kind("listener", Subscription, transient=True)


@component
class Subscriptions:
    records: Records

    def add(self, subscription: Subscription) -> None:
        """Subscribes a socket, in place of any subscription that it had."""
        self.remove(subscription.socket_id)
        for key in _keys(subscription):
            self.records.put(key, subscription, self.records.clock() + SOCKET_LIFETIME)

    def remove(self, socket_id: str) -> None:
        if subscription := self.records.get(_OF_SOCKET.key(socket_id)):
            for key in reversed(_keys(subscription)):
                self.records.delete(key)

    def to(self, game_id: str) -> list[Subscription]:
        """Lists a game's subscriptions, the players' before the spectators'."""
        return list(self.records.range(_TO_GAME, game_id, _MOST_LISTENERS).values())


def _keys(subscription: Subscription) -> list[Key[Subscription]]:
    """The key by socket is written first and deleted last, since `remove` starts from it."""
    role = "spectator" if subscription.seat is None else "player"
    return [
        _OF_SOCKET.key(subscription.socket_id),
        _TO_GAME.key(subscription.game_id, f"{role} {subscription.socket_id}"),
    ]
