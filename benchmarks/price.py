"""List prices, from the sizes and lengths of real games and from assumed durations."""

from collections.abc import Iterator
from statistics import fmean
from typing import Final

from .figure import Figure
from .items import GAMES, played

# Dollars for a million, in us-east-1.
HTTP_REQUEST: Final = 1.00
INVOCATION: Final = 0.20
GB_SECOND: Final = 13.33
READ_UNIT: Final = 0.125
WRITE_UNIT: Final = 0.625
SOCKET_MESSAGE: Final = 1.00
SOCKET_MINUTE: Final = 0.25
LOGGED_BYTE: Final = 0.50 * 1e6 / 2**30
SENT_BYTE: Final = 0.09 * 1e6 / 2**30

# Assumed, since nothing has run on AWS. The functions have 1 GB.
CALL_SECONDS: Final = 0.010
"""Billed for each call that a function makes to another service, with its own work around it."""
REQUEST_LOG_BYTES: Final = 400
"""Our line and the gateway's."""
METRIC_LOG_BYTES: Final = 230
LAMBDA_LOG_BYTES: Final = 330
HEADER_BYTES: Final = 300
SECONDS_A_MOVE: Final = 5
SECONDS_A_POLL: Final = 1
PLAYERS: Final = 4


def measure() -> Iterator[Figure]:
    moves = played("meyer", PLAYERS)
    answer_bytes = fmean(moves.answer_bytes) + HEADER_BYTES
    request = (
        HTTP_REQUEST + _invocation(calls=2) + READ_UNIT + fmean(moves.write_units) * WRITE_UNIT
    )
    fanout = _invocation(calls=1) + READ_UNIT
    logs = (REQUEST_LOG_BYTES + METRIC_LOG_BYTES + 2 * LAMBDA_LOG_BYTES) * LOGGED_BYTE
    transfer = answer_bytes * SENT_BYTE
    move = request + fanout + logs + transfer
    detail = f"the request {request:.2f}, the fanout {fanout:.2f}"
    yield Figure("$ for a million moves: gateway, Lambda and DynamoDB", request + fanout, detail, 3)
    detail = f"logs {logs:.2f}, data out {transfer:.2f}"
    yield Figure("$ for a million moves: with logs and data transfer", move, detail, 3)

    length = len(moves.calls) / GAMES
    player_seconds = PLAYERS * length * SECONDS_A_MOVE
    poll = HTTP_REQUEST + _invocation(calls=1) + READ_UNIT + HEADER_BYTES * SENT_BYTE
    poll += (REQUEST_LOG_BYTES + LAMBDA_LOG_BYTES) * LOGGED_BYTE
    news = length * (PLAYERS - 1) * transfer
    polled = length * move + news + player_seconds / SECONDS_A_POLL * poll
    push = SOCKET_MESSAGE + CALL_SECONDS * GB_SECOND + transfer
    pushed = length * (move + PLAYERS * push) + player_seconds / 60 * SOCKET_MINUTE
    detail = f"Meyer, {PLAYERS} players, {length:.0f} moves"
    yield Figure("$ for a thousand games, with polling", polled / 1000, detail)
    yield Figure("$ for a thousand games, with push", pushed / 1000, detail)


def _invocation(calls: int) -> float:
    return INVOCATION + calls * CALL_SECONDS * GB_SECOND
