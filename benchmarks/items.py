"""What a move asks of DynamoDB, worked out from the items that real games store.

It plays ten whole games of each ruleset, with ordinary names. A script, very long names or more
players can take an item past 1 KB, and so to a second write unit.
"""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Final

import httpx
from aws_lambda_powertools import Logger

from meyer_sdk import Client
from meyer_server.games import RULESETS
from meyer_server.local.runtime import LocalRuntime
from meyer_server.local.transport import transport_to
from meyer_server.referee.ledger import Ledger, system_time
from meyer_server.store.dynamodb import to_attributes
from meyer_server.store.log import Item
from meyer_server.store.sqlite import SqliteLog
from meyer_server.store.sqlite_file import SqliteFile
from meyer_server.store.sqlite_rows import SqliteRows
from meyer_server.telemetry import Telemetry

from .figure import Figure

NAMES: Final = ["Ida", "Bo", "Søren Kjær", "Anne-Mette", "Frederik 🎲", "Mohammed"]
_GAMES: Final = 10


@dataclass
class Moves:
    """One entry for each move."""

    calls: list[int] = field(default_factory=list)
    item_bytes: list[int] = field(default_factory=list)

    @property
    def write_units(self) -> list[int]:
        return [math.ceil(size / 1024) for size in self.item_bytes]


class CountedLog(SqliteLog):
    calls = calls_to_write = 0
    last_written: Item

    def newest(self, game_id: str) -> Item | None:
        self.calls += 1
        return super().newest(game_id)

    def after(self, game_id: str, version: int, limit: int) -> Iterator[Item]:
        self.calls += 1
        return super().after(game_id, version, limit)

    def append(self, item: Item) -> bool:
        self.calls += 1
        self.last_written, self.calls_to_write = item, self.calls  # Any later are a follower's.
        return super().append(item)


def stack_on(log: SqliteLog, wrap: Callable[[Any], Any] = lambda store: store) -> LocalRuntime:
    telemetry = Telemetry(Logger(service="benchmarks", level="ERROR"))
    rows = SqliteRows(SqliteFile(), system_time)
    return LocalRuntime(Ledger(wrap(log)), wrap(rows), telemetry)


def client_on(stack: LocalRuntime) -> Client:
    return Client("http://meyer.test", http_client=httpx.Client(transport=transport_to(stack)))


def measure() -> Iterator[Figure]:
    for ruleset in RULESETS:
        moves = played(ruleset, players=6)
        largest = max(moves.item_bytes)
        yield Figure(
            f"{ruleset}, 6 players: most round trips for a move", max(moves.calls), at_most=2
        )
        yield Figure(f"{ruleset}, 6 players: most read units", math.ceil(largest / 4096), at_most=1)
        detail = f"mean {fmean(moves.write_units):.2f}; items of up to {largest} bytes"
        yield Figure(f"{ruleset}, 6 players: most write units", max(moves.write_units), detail, 2)


def played(ruleset: str, players: int, with_profiles: bool = False) -> Moves:
    """Whole games under the default options, with people who play as the normal bot does."""
    log, moves, rng = CountedLog(SqliteFile()), Moves(), random.Random(1)
    client, names = client_on(stack_on(log)), NAMES[:players]
    people: list[Any] = [client.create_profile(name=n) if with_profiles else client for n in names]
    for _ in range(_GAMES):
        host = people[0].create_game(ruleset, name=names[0])
        guests = zip(people[1:], names[1:], strict=True)
        seats = [host, *(guest.join_game(host.game.id, name=name) for guest, name in guests)]
        game = host.start().game
        while game.turn:
            mover = seats[game.turn.seat]
            move = RULESETS[ruleset].bots["normal"](mover.refresh(), rng)
            log.calls = 0
            game = mover.play(move).game
            moves.calls.append(log.calls_to_write)
            moves.item_bytes.append(size_of(log.last_written))
    return moves


def size_of(item: Item) -> int:
    """As DynamoDB counts: names and values, with a number at a byte for two digits, plus one."""
    size = 0
    for name, attribute in to_attributes(item).items():
        [(kind, value)] = attribute.items()
        size += len(name) + (math.ceil(len(value) / 2) + 1 if kind == "N" else len(value))
    return size
