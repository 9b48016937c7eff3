"""The checks. Together they open six games and one profile, and need no scripted dice."""

import json
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Final, NamedTuple
from uuid import uuid4

from websockets.asyncio.client import ClientConnection, connect

from meyer_sdk import AsyncSeatHandle, Unauthorized, verify

from .probe import CheckFailed, Probe

_NAME: Final = "Check"
_MAX_MOVES: Final = 10
_BROWSER_HEADERS: Final = ("authorization", "content-type", "idempotency-key", "meyer-app-key")


class Check(NamedTuple):
    name: str
    run: Callable[[Probe], Awaitable[None]]
    passed: str
    where_to_look: str


async def _check_game(ruleset: str, options: dict[str, int], probe: Probe) -> None:
    client = probe.client
    host = await _create_game(probe, ruleset, options=options)
    guest = await client.join_game(host.game.id, name=f"{_NAME}'s guest")
    probe.cleanups.append(guest.leave)
    seats = [host, guest]
    game = (await host.start()).game
    for _ in range(_MAX_MOVES):
        if not game.turn:
            break
        mover = seats[game.turn.seat]
        game = (await mover.play((await mover.refresh()).legal_moves[-1])).game
    if game.turn:  # Leaving ends a long game, which reveals the secret that `verify` needs.
        for seat in seats:
            await seat.leave()
    events = [event async for event in client.events(game.id, reveal=True)]
    verify(await client.get_game(game.id), events, commitment=host.commitment, seeds=host.seeds)


async def _check_push(probe: Probe) -> None:
    host = await _create_game(probe, "meyer")
    socket = await _subscribe(probe, host)
    await host.add_bot()
    await _wait_for_event(socket, "player_joined")


async def _check_bot(probe: Probe) -> None:
    host = await _create_game(probe, "snyd", settings={"bot_delay_seconds": 1})
    await host.add_bot()
    await _start_and_wait_for_push(probe, host, first_seat=1, until="bid_made")


async def _check_timeout(probe: Probe) -> None:
    host = await _create_game(probe, "meyer", options={"lives": 1}, settings={"turn_seconds": 2})
    await host.add_bot()
    await _start_and_wait_for_push(probe, host, first_seat=0, until="turn_timed_out")


async def _check_profile(probe: Probe) -> None:
    # One idempotency key, so that the cleanup finds the profile even if the response was lost.
    make = partial(probe.client.create_profile, name=_NAME, idempotency_key=uuid4())
    is_erased = False

    async def clean_up() -> None:
        if not is_erased:
            await (await make()).erase()

    probe.cleanups.append(clean_up)
    profile = await make()
    await profile.erase()
    try:
        await profile.refresh()
    except Unauthorized:
        is_erased = True
    else:
        raise CheckFailed(f"Profile {profile.profile.id} can still be read after its erasure.")


async def _check_preflight(probe: Probe) -> None:
    asked = {
        "Origin": probe.origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": ",".join(_BROWSER_HEADERS),
    }
    answer = await probe.http.options(f"{probe.url.rstrip('/')}/v1/games", headers=asked)

    def allowed(what: str) -> list[str]:
        return answer.headers.get_list(f"Access-Control-Allow-{what}", split_commas=True)

    if not answer.is_success or allowed("Origin") not in (["*"], [probe.origin]):
        raise CheckFailed(f"The answer ({answer.status_code}) does not allow {probe.origin}.")
    headers = {header.lower() for header in allowed("Headers")}
    if missing := [header for header in _BROWSER_HEADERS if header not in headers]:
        raise CheckFailed(f"The answer does not allow {', '.join(missing)}.")


async def _create_game(probe: Probe, ruleset: str, **table: Any) -> AsyncSeatHandle[Any, Any]:
    host = await probe.client.create_game(ruleset, name=_NAME, **table)
    probe.cleanups.append(host.leave)
    return host


async def _start_and_wait_for_push(
    probe: Probe, host: AsyncSeatHandle[Any, Any], first_seat: int, until: str
) -> None:
    """Starts the game, and waits for a timer's event without reading the game.

    A read would fire the overdue timer itself. Subscribing is a read, so it comes before the start.
    """
    socket = await _subscribe(probe, host)
    await host.start(first_seat=first_seat)
    await _wait_for_event(socket, until)


async def _subscribe(probe: Probe, seat: AsyncSeatHandle[Any, Any]) -> ClientConnection:
    """Subscribes on a raw socket. The SDK's `watch` also polls, which would hide a lost push."""
    if not (url := (await probe.client.info()).socket_url):
        raise CheckFailed("The referee names no socket.")
    socket = await connect(url, open_timeout=None, close_timeout=1)
    probe.cleanups.append(socket.close)
    message = {"action": "subscribe", "game_id": seat.game.id, "token": seat.token}
    await socket.send(json.dumps(message))
    await _next_events(socket)
    return socket


async def _wait_for_event(socket: ClientConnection, event_type: str) -> None:
    while event_type not in await _next_events(socket):
        pass


async def _next_events(socket: ClientConnection) -> list[str]:
    match json.loads(await socket.recv()):
        case {"type": "update", "events": events}:
            return [event["type"] for event in events]
        case {"problem": {"code": cause}} | {"message": cause}:
            raise CheckFailed(f"The socket refused: {cause}.")
        case _:
            return []


_API: Final = "Look for ERROR lines in the stack's LogGroup, and for the request in GatewayLogs."
_PUSHES: Final = "Look at SocketErrors and FanoutErrors, and that FanoutFunction's trigger is on."
_TIMERS: Final = (
    "If the socket passed, look at TimerErrors and DeadWakeUps, "
    "and that TimerFunction's trigger is on."
)
_PROFILES: Final = f"{_API} A profile named {_NAME} may be left."
_ORIGINS: Final = "Compare --origin with the stack's parameter AllowedOrigins."
_PLAYED: Final = "played, and verified"

CHECKS: Final = (
    Check("meyer", partial(_check_game, "meyer", {"lives": 1}), _PLAYED, _API),
    Check("snyd", partial(_check_game, "snyd", {"dice": 1}), _PLAYED, _API),
    Check("brede_mette", partial(_check_game, "brede_mette", {}), _PLAYED, _API),
    Check("socket", _check_push, "a change was pushed", _PUSHES),
    Check("bot", _check_bot, "moved, with nobody polling", _TIMERS),
    Check("timeout", _check_timeout, "a turn timed out, with nobody polling", _TIMERS),
    Check("profile", _check_profile, "made and erased", _PROFILES),
    Check("preflight", _check_preflight, "a browser may call", _ORIGINS),
)
