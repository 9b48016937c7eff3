"""List prices, for what real games make the real handlers do.

Ten games for four are played side by side, with a move every five seconds. `brake/tariff.py` in the
server has the prices, and what is assumed of durations.
"""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Final

from meyer_sdk import SeatHandle
from meyer_server.apps import App, Webhook
from meyer_server.brake.tariff import LAMBDA_LOG_BYTES, Unit, price_of
from meyer_server.followers.webhooks import new_secret

from .devices import DeviceKind, register_device
from .figure import Figure
from .items import NAMES
from .meter import Meter

PLAYERS: Final = 4
SECONDS_A_MOVE: Final = 5
SECONDS_A_POLL: Final = 1
_SECONDS_A_DAY: Final = 24 * 60 * 60

# What release 1.0.0 did for a move, with the sizes that were assumed for it. At a timed table it
# queued a wake-up for every version.
_MOVE_IN_1_0: Final = Counter(
    {
        Unit.HTTP_REQUEST: 1,
        Unit.INVOCATION: 2,
        Unit.CALL: 3,
        Unit.READ: 2,
        Unit.WRITE: 1,
        Unit.LOGGED_BYTE: 630 + 2 * LAMBDA_LOG_BYTES,
        Unit.SENT_BYTE: 2050,
    }
)
_WAKE_UP_IN_1_0: Final = Counter(
    {
        Unit.QUEUE_REQUEST: 3,
        Unit.INVOCATION: 1,
        Unit.CALL: 2,
        Unit.READ: 1,
        Unit.LOGGED_BYTE: LAMBDA_LOG_BYTES,
    }
)


@dataclass(frozen=True)
class Scene:
    """Tables of people who play as the normal bot does, side by side, to the end."""

    ruleset: str = "meyer"
    tables: int = 10
    turn_seconds: int | None = None
    profiles: bool = False
    quick: bool = False
    webhooks: bool = False
    retention_days: int | None = None
    sockets: bool = False
    device: DeviceKind | None = None
    """What each profile is notified on."""
    seconds_a_move: int = SECONDS_A_MOVE
    with_lobby: bool = False
    """Whether sitting down is counted too."""


@dataclass(frozen=True)
class Bill:
    moves: int
    usage: dict[str, Counter[Unit]]

    @property
    def total(self) -> Counter[Unit]:
        return sum(self.usage.values(), Counter())

    def for_a_million_moves(self, what: str, at_most: float | None = None) -> Figure:
        total = self.total
        parts = {name: _of_services(usage) for name, usage in self.usage.items()}
        parts["logs"] = price_of({Unit.LOGGED_BYTE: total[Unit.LOGGED_BYTE]})
        parts["data out"] = price_of({Unit.SENT_BYTE: total[Unit.SENT_BYTE]})
        detail = ", ".join(f"{name} {price / self.moves:.3f}" for name, price in parts.items())
        return Figure(
            f"$ for a million moves: {what}", price_of(total) / self.moves, detail, at_most
        )


def measure() -> Iterator[Figure]:
    then = price_of(_MOVE_IN_1_0 + _WAKE_UP_IN_1_0)
    yield Figure("$ for a million moves: release 1.0.0, at timed tables", then, "", 5.45, 5.35)

    plain = played(Scene())
    services = _of_services(plain.total) / plain.moves
    yield Figure("$ for a million moves: gateway, Lambda and DynamoDB", services, at_most=3)
    yield plain.for_a_million_moves("with logs and data transfer", 3)
    yield played(Scene(turn_seconds=30)).for_a_million_moves("at timed tables", 4)
    for what, scene in {
        "Snyd": Scene("snyd"),
        "Brede Mette": Scene("brede_mette"),
        "at one table alone": Scene(tables=1),
        "by profiles": Scene(profiles=True),
        "with the default webhooks": Scene(webhooks=True),
        "deleted after a day": Scene(retention_days=1),
    }.items():
        yield played(scene).for_a_million_moves(what)

    whole = Scene(with_lobby=True)
    yield _thousand_games("with polling", whole)
    yield _thousand_games("with push", replace(whole, sockets=True))
    yield _thousand_games(
        "quick, with push", replace(whole, sockets=True, quick=True, profiles=True)
    )


def played(scene: Scene) -> Bill:
    webhook = Webhook("https://app.test", new_secret()) if scene.webhooks else None
    meter = Meter(replace(App.new("Price"), webhook=webhook, retention_days=scene.retention_days))
    tables = [_sit_down(meter, scene) for _ in range(scene.tables)]
    if not scene.with_lobby:
        meter.usage.clear()
    moves, rng = 0, random.Random(1)
    while tables:
        meter.wait(scene.seconds_a_move)
        moves += len(tables)
        tables = [seats for seats in tables if _move(meter, seats, rng)]
    meter.wait(2 * _SECONDS_A_DAY)
    return Bill(moves, meter.usage)


def _of_services(usage: Counter[Unit]) -> float:
    bytes_ = (Unit.LOGGED_BYTE, Unit.SENT_BYTE)
    return price_of({unit: amount for unit, amount in usage.items() if unit not in bytes_})


def _sit_down(meter: Meter, scene: Scene) -> list[SeatHandle]:
    names, client = NAMES[:PLAYERS], meter.client
    with meter.uncounted():  # A profile is made once, for all its games.
        people: list[Any] = [
            client.create_profile(name=n) if scene.profiles else client for n in names
        ]
        if scene.device:
            for person in people:
                register_device(meter, person.token, scene.device)
    if scene.quick:
        seats = [
            person.quick_game(scene.ruleset, players=PLAYERS, seed=_seed(name))
            for person, name in zip(people, names, strict=True)
        ]
    else:
        settings = {"turn_seconds": scene.turn_seconds}
        host = people[0].create_game(scene.ruleset, name=names[0], settings=settings)
        guests = zip(people[1:], names[1:], strict=True)
        seats = [host, *(g.join_game(host.game.id, name=n, seed=_seed(n)) for g, n in guests)]
        host.start(seed=_seed("start"))
    for seat in seats if scene.sockets else ():
        socket_id = f"{seat.game.id} {seat.seat}"
        meter.open_socket(socket_id, action="subscribe", game_id=seat.game.id, token=seat.token)
    return seats


def _seed(name: str) -> str:
    """The same in every run, and as long as the SDK's own."""
    return name.encode().hex().ljust(32, "0")


def _move(meter: Meter, seats: list[SeatHandle], rng: random.Random) -> bool:
    """False: the game is over, and its sockets have closed."""
    table = meter.runtime.functions.ledger.newest(seats[0].game.id)
    assert table.turn
    mover = seats[table.turn.seat]
    with meter.uncounted():  # The mover has been told by a push or a poll.
        view = mover.refresh()
    if mover.play(table.rules.bots["normal"](view, rng)).game.turn:
        return True
    for socket_id in [id_ for id_ in meter.runtime.sockets if id_.startswith(table.id)]:
        meter.close_socket(socket_id)
    return False


def _thousand_games(what: str, scene: Scene) -> Figure:
    bill = played(scene)
    player_seconds = PLAYERS * bill.moves * SECONDS_A_MOVE
    if scene.sockets:
        hearing = price_of({Unit.SOCKET_MINUTE: player_seconds / 60})
    else:
        with_news, without = _polls(scene)
        news = (PLAYERS - 1) * bill.moves
        hearing = news * with_news + (player_seconds / SECONDS_A_POLL - news) * without
    detail = f"{scene.ruleset}, {PLAYERS} players, {bill.moves / scene.tables:.0f} moves"
    price = (price_of(bill.total) + hearing) / scene.tables / 1000
    return Figure(f"$ for a thousand games, {what}", price, detail)


def _polls(scene: Scene) -> tuple[float, float]:
    """The price of a poll that finds one move, and of one that finds none."""
    meter = Meter(App.new("Price"))
    seats = _sit_down(meter, scene)
    _move(meter, seats, random.Random(1))

    def poll() -> float:
        meter.usage.clear()
        seats[0].refresh()
        return price_of(meter.usage["api"])

    return poll(), poll()
