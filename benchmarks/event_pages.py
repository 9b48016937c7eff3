"""What the dearest page of a game's events costs the server, beside a move of Meyer for two.

A page is asked for with `limit=500`, in gzip, and timed in the handler, with no HTTP server or
disk. So is the move beside it, with its followers.
"""

import json
import random
import time
from collections.abc import Iterator
from statistics import median
from typing import Final

from meyer_server.games import RULESETS
from meyer_server.local.gateway import HttpAnswer, HttpRequest
from meyer_server.local.runtime import LocalRuntime
from meyer_server.store.sqlite import SqliteLog
from meyer_server.store.sqlite_file import SqliteFile

from .figure import Figure, ratio
from .items import client_on, stack_on

_VERSIONS: Final = 500
_ROUNDS: Final = 9


def measure() -> Iterator[Figure]:
    stack = stack_on(SqliteLog(SqliteFile()))
    for ruleset, rules in RULESETS.items():
        for players in (rules.min_players, rules.max_players):
            game_id, _ = _play(stack, ruleset, players, _VERSIONS)
            pages = list(_pages(stack, game_id))
            rounds = [  # In turns, so that whatever else the machine is doing falls on both alike.
                (median(_play(stack, "meyer", 2, 30)[1]), [_timed(stack, p)[0] for p in pages])
                for _ in range(_ROUNDS)
            ]
            moves, readings = zip(*rounds, strict=True)
            dearest = max(map(median, zip(*readings, strict=True)))
            name = f"{ruleset}, {players} players: the dearest of {len(pages)} pages / a move"
            yield ratio(name, dearest, median(moves), at_most=10)
            sent = max(len(stack.http(page).body) for page in pages)
            yield Figure(f"{ruleset}, {players} players: the longest page, in kB", sent / 1000)


def _play(stack: LocalRuntime, ruleset: str, players: int, moves: int) -> tuple[str, list[float]]:
    """Plays a game as the easy bot would, and gives its id and each move's CPU seconds."""
    client, rng, seconds = client_on(stack), random.Random(1), list[float]()
    host = client.create_game(ruleset, name="Ida")
    seats = [host, *(client.join_game(host.game.id, name=f"Bo {n}") for n in range(1, players))]
    host.start()
    while len(seconds) < moves and (table := stack.functions.ledger.newest(host.game.id)).turn:
        me = seats[table.turn.seat]
        move, _ = table.rules.choose("easy", me.refresh(), table.play, rng)
        body = json.dumps({"move": move.model_dump(), "expected_version": table.version})
        headers = [("Authorization", f"Bearer {me.token}"), ("Accept-Encoding", "gzip")]
        request = HttpRequest("POST", f"/v1/games/{table.id}/moves", "", headers, body.encode())
        seconds.append(_timed(stack, request)[0])
    return host.game.id, seconds


def _pages(stack: LocalRuntime, game_id: str) -> Iterator[HttpRequest]:
    page = {"last_version": 0, "has_more": True}
    while page["has_more"]:
        query = f"after={page['last_version']}&limit=500"
        request = HttpRequest("GET", f"/v1/games/{game_id}/events", query, [], b"")
        page = json.loads(_timed(stack, request)[1].body)
        yield request._replace(headers=[("Accept-Encoding", "gzip")])


def _timed(stack: LocalRuntime, request: HttpRequest) -> tuple[float, HttpAnswer]:
    """The handler, and for a move the followers, with no HTTP server and no disk."""
    began = time.process_time()
    answer = stack.http(request)
    stack.pump()
    seconds = time.process_time() - began
    if answer.status != 200:
        raise RuntimeError(f"{request.raw_path} was refused: {answer.body!r}")
    return seconds, answer
