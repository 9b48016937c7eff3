"""Moves beside one rude address, against moves alone; and a pub of 100 phones at one address.

Another process is rude in one way at a time, from a new address. It is measured while it still has
its burst, which is the worst that it can do. The pub's phones each load the web client on six
connections, make a profile, open two sockets, and play at tables of four.
"""

import asyncio
import json
import multiprocessing
import random
import time
from collections.abc import Awaitable, Callable, Iterator
from itertools import count
from statistics import quantiles
from typing import Final, TypeAlias

from meyer_server.local.connections import allow_many_connections

from .crowds import PING_FRAME, Crowd, Line, bearer, text_frame
from .figure import Figure, ratio
from .ours import ENDLESS, PATIENCE_SECONDS, ROOT, Server, Table, our_server

_Rudeness: TypeAlias = Callable[[Crowd], Awaitable[object]]

_SECONDS: Final = 3.5
_PHONES: Final = 100
_PUB_MOVES: Final = 10
_ADDRESSES: Final = (f"192.0.2.{number}" for number in count(1))


def measure() -> Iterator[Figure]:
    allow_many_connections()
    ways: dict[str, _Rudeness] = {
        "2,200 connections": lambda crowd: _ask(crowd, "/v1", connections=2200),
        "pipelined requests": lambda crowd: _ask(crowd, "/v1", connections=10, times=90),
        "the dearest reads": _read_odds,
        "floods of socket messages": lambda crowd: _flood(crowd, text_frame({"action": "ping"})),
        "floods of ping frames": lambda crowd: _flood(crowd, PING_FRAME),
        "moves before 400 spectators": _play_to_a_full_house,
    }
    with our_server() as server:
        _moves(server, 0.5)
        alone, beside = list[float](), dict[str, tuple[list[float], float]]()
        for way, rudeness in ways.items():  # In turns, so that the machine's noise falls on both.
            alone += _moves(server, _SECONDS / 3)
            beside[way] = _moves_beside(server, rudeness)
        for way, (waits, _) in beside.items():
            yield ratio(f"99th percentile beside {way} / alone", _p99(waits), _p99(alone), 3)
        longest, way = max((max(waits), way) for way, (waits, _) in beside.items())
        yield Figure("The longest of those moves, in ms", longest * 1000, f"beside {way}")
        busiest, way = max((cpu, way) for way, (_, cpu) in beside.items())
        yield Figure("The server's share of a core meanwhile, at most", busiest, f"beside {way}")
        yield from asyncio.run(asyncio.wait_for(_pub(_crowd(server)), PATIENCE_SECONDS))


def _p99(waits: list[float]) -> float:
    return quantiles(waits, n=100, method="inclusive")[-1]


def _crowd(server: Server) -> Crowd:
    return Crowd(int(server.url.rpartition(":")[2]), next(_ADDRESSES))


def _moves(server: Server, seconds: float) -> list[float]:
    table = Table(Server(server.url, next(_ADDRESSES)), ENDLESS)
    waits, ends = list[float](), time.monotonic() + seconds
    while time.monotonic() < ends or len(waits) < 2:
        time.sleep(random.uniform(0.005, 0.015))  # Or the moves would fall into the other's gaps.
        sent = time.perf_counter()
        table.move()
        waits.append(time.perf_counter() - sent)
    return waits


def _moves_beside(server: Server, rudeness: _Rudeness) -> tuple[list[float], float]:
    """The rude address is new, so it has its whole burst to spend."""
    crowd, waits = _crowd(server), list[float]()

    async def be_rude() -> None:
        await rudeness(crowd)

    process = multiprocessing.get_context("fork").Process(target=lambda: asyncio.run(be_rude()))
    process.start()
    try:
        cpu = server.cpu_seconds(lambda: waits.extend(_moves(server, _SECONDS)), 1)
        if not process.is_alive():
            raise RuntimeError("The rude caller stopped")
    finally:
        process.kill()
        process.join()
    for _ in range(25):  # Until the server has let go of it.
        if server.cpu_seconds(lambda: time.sleep(0.2), 1) < 0.01:
            break
    return waits, cpu / _SECONDS


async def _ask(
    crowd: Crowd, path: str, connections: int, times: int = 1, headers: str = ""
) -> None:
    async def again_and_again() -> None:
        line = await crowd.connect()
        while crowd.statuses.keys() <= {200, 201, 429}:
            line.send("GET", path, headers=headers, times=times)
            for _ in range(times):
                await line.answer()

    await asyncio.gather(*(again_and_again() for _ in range(connections)))


async def _start(line: Line, ruleset: str, players: int) -> tuple[str, list[str]]:
    host = await line.post("/games", {"ruleset": ruleset, "name": "Ida"})
    path = f"/games/{host['game']['id']}"
    guests = [await line.post(f"{path}/players", {"name": "Bo"}) for _ in range(1, players)]
    await line.post(f"{path}/start", {"first_seat": 0}, host["token"])
    return host["game"]["id"], [seat["token"] for seat in (host, *guests)]


async def _play(
    line: Line, game_id: str, tokens: list[str], moves: int, pause: float
) -> list[float]:
    line.send("GET", f"/v1/games/{game_id}")
    game, waits = json.loads(await line.answer()), []
    for number in range(moves):
        await asyncio.sleep(random.uniform(0, 2 * pause))
        move = {"type": "call", "value": 54} if number % 2 else {"type": "roll"}
        body, sent = {"move": move, "expected_version": game["version"]}, time.perf_counter()
        answer = await line.post(f"/games/{game_id}/moves", body, tokens[game["turn"]["seat"]])
        game = answer["game"]
        waits.append(time.perf_counter() - sent)
    return waits


async def _read_odds(crowd: Crowd) -> None:
    game_id, tokens = await _start(await crowd.connect(), "snyd", 16)
    await _ask(crowd, f"/v1/games/{game_id}/odds", connections=50, headers=bearer(tokens[0]))


async def _flood(crowd: Crowd, frame: bytes) -> None:
    async def on_one_socket() -> None:
        line = await crowd.open_socket({"action": "ping"})
        reading = asyncio.create_task(line.discard_all())
        while not reading.done():
            line.writer.write(frame * 10_000)
            await line.writer.drain()

    await asyncio.gather(*(on_one_socket() for _ in range(20)))


async def _play_to_a_full_house(crowd: Crowd) -> None:
    line = await crowd.connect()
    game_id, tokens = await _start(line, "meyer", 2)
    watch = {"action": "subscribe", "game_id": game_id}
    sockets = await asyncio.gather(*(crowd.open_socket(watch) for _ in range(400)))
    await asyncio.gather(_play(line, game_id, tokens, 5000, 0), *map(Line.discard_all, sockets))


async def _pub(crowd: Crowd) -> list[Figure]:
    """All arrive at once, load the client, make profiles, and play at tables of four."""
    web = ROOT / "examples/web"
    files = [f"/{f.relative_to(web)}" for p in ("src/**/*.js", "styles/*") for f in web.glob(p)]
    loads, sizes, began = list[float](), list[int](), time.perf_counter()

    async def load(paths: list[str]) -> Line:
        line = await crowd.connect()
        for path in paths:
            line.send("GET", path, headers="Accept-Encoding: gzip\r\n")
            sizes.append(len(await line.answer()))
        return line

    async def arrive() -> list[Line]:
        lines = list(await asyncio.gather(*(load(files[n::6]) for n in range(6))))
        loads.append(time.perf_counter() - began)
        token = (await lines[0].post("/profiles", {"name": "Ida"}))["token"]
        return [*lines, await crowd.open_socket({"action": "listen", "token": token})]

    async def table() -> list[float]:
        phones = await asyncio.gather(*(arrive() for _ in range(4)))
        line = phones[0][0]
        game_id, tokens = await _start(line, "meyer", 4)
        for lines, token in zip(phones, tokens, strict=True):
            follow = {"action": "subscribe", "game_id": game_id, "token": token}
            lines.append(await crowd.open_socket(follow))
        waits = await _play(line, game_id, tokens, _PUB_MOVES, pause=0.5)
        held.extend(line for lines in phones for line in lines)
        return waits

    held = list[Line]()
    waits = [
        w for each in await asyncio.gather(*(table() for _ in range(_PHONES // 4))) for w in each
    ]
    for line in held:
        line.writer.close()
    refused = sum(times for status, times in crowd.statuses.items() if status >= 400)
    each = f"{len(files)} files and {sum(sizes) / _PHONES / 1000:.0f} kB each"
    return [
        Figure("A pub: requests and sockets refused", refused, f"of {crowd.statuses.total()}", 0),
        Figure("A pub: seconds until all phones have the client", max(loads), each),
        Figure("A pub: 99th percentile of a move, in ms", _p99(waits) * 1000),
    ]
