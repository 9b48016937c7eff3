"""What the local server makes of the bytes on a connection, and of their absence."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager, suppress

import pytest
import uvicorn

from meyer_server.cli.serve import configuration
from meyer_server.local import connections
from meyer_server.local.asgi import LocalApp
from tests.support.playing import seated
from tests.support.rig import Rig

GET = b"GET /v1 HTTP/1.1\r\nHost: x\r\n"
POST = b"POST /v1/games HTTP/1.1\r\nHost: x\r\n"
OPEN_SOCKET = (
    b"GET /v1/socket HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class Line:
    """A client's end of one connection to a server in this process."""

    def __init__(self, reader, writer, held):
        self.reader, self.send, self.held = reader, writer.write, held

    async def answer(self):
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = head.partition(b"content-length: ")[2].partition(b"\r\n")[0]
        return int(head.split()[1]), await self.reader.readexactly(int(length or 0))

    async def wait_until_dropped(self, meanwhile=b""):
        while self.held:
            self.send(meanwhile)
            await asyncio.sleep(0.005)


@asynccontextmanager
async def connected(rig=None):
    config = configuration(LocalApp((rig or Rig()).runtime))
    config.load()
    state, loop = uvicorn.Server(config).server_state, asyncio.get_running_loop()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        accepted, _ = listener.accept()
    accepted.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    transport, _ = await loop.connect_accepted_socket(
        lambda: config.http_protocol_class(config, state, {}), accepted
    )
    try:
        async with asyncio.timeout(10):
            yield Line(reader, writer, state.connections)
    finally:
        writer.transport.abort()
        transport.abort()
        with suppress(ConnectionError):
            await writer.wait_closed()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connections, "_CLIENT_TIMEOUT_SECONDS", 0.05)


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("in_one_piece", [False, True])
def test_an_offer_of_http_2_is_ignored_and_the_body_is_read(chunked, in_one_piece):
    rig = Rig()
    ida, *_ = seated(rig.client, players=3)
    body = b'{"order": [2, 1, 0], "first_seat": 2}'
    head = (
        f"POST /v1/games/{ida.game.id}/start HTTP/1.1\r\nHost: x\r\n"
        "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAEAAEAA\r\n"
        f"Authorization: Bearer {ida.token}\r\nContent-Type: application/json\r\n"
        f"{'Transfer-Encoding: chunked' if chunked else f'Content-Length: {len(body)}'}\r\n\r\n"
    ).encode()
    rest = b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body) if chunked else body

    async def start():
        async with connected(rig) as line:
            for piece in [head + rest] if in_one_piece else [head, rest]:
                line.send(piece)
                await asyncio.sleep(0.01)
            line.send(GET + b"\r\n")
            return await line.answer(), await line.answer()

    (status, update), (next_status, _) = asyncio.run(start())
    assert (status, json.loads(update)["game"]["order"], next_status) == (200, [2, 1, 0], 200)


def padded(size):
    return (GET + b"Cookie: ").ljust(size - 4, b"x") + b"\r\n\r\n"


REQUESTS = {
    "headers at the limit": (lambda: padded(65_536) * 2, [200, 200]),
    "a byte more": (lambda: padded(65_537), [431]),
    "a huge header": (lambda: padded(16_000_000), [431]),
    "countless headers": (lambda: GET + b"A: b\r\n" * 160_000 + b"\r\n", [431]),
    "a huge path": (lambda: b"GET /" + b"x" * 100_000, [431]),
    "a tunnel": (lambda: b"CONNECT /v1 HTTP/1.1\r\nUpgrade: h2c\r\n\r\n", [400]),
    "not HTTP": (lambda: b"Hello\r\n\r\n", [400]),
    "100 at once": (lambda: (GET + b"\r\n") * 100, [200] * 100),
}


@pytest.mark.parametrize(("sent", "statuses"), REQUESTS.values(), ids=REQUESTS)
def test_a_request_is_answered_or_refused_at_once(sent, statuses):
    async def ask():
        async with connected() as line:
            line.send(sent())
            return [(await line.answer())[0] for _ in statuses]

    assert asyncio.run(ask()) == statuses


@pytest.mark.parametrize(
    "sent",
    [
        (GET + b"\r\n") * 200,
        POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\n" + b"A: b\r\n" * 30_000,
    ],
    ids=["requests", "trailers"],
)
def test_a_client_that_piles_up_more_before_its_answer_is_dropped_unserved(sent):
    async def pile_up():
        async with connected(rig) as line:
            line.send(sent)
            await line.wait_until_dropped()

    rig = Rig()
    asyncio.run(pile_up())
    assert len(rig.log_lines) <= 1


SLOW = {
    "says nothing": (b"", b""),
    "stops in the headers": (GET, b""),
    "drips headers": (GET + b"A: ", b"b"),
    "drips a body": (POST + b"Content-Length: 10000\r\n\r\n", b" "),
    "drips a second request": (GET + b"\r\n" + GET + b"A: ", b"b"),
    "drips blank lines": (GET + b"\r\n", b"\r\n"),
    "goes on after a 413": (POST + b"Content-Length: 999999999\r\n\r\n" + b" " * 20_000, b" "),
    "goes on after a 431": (padded(70_000), b"x"),
    "does not read": (b"GET /docs/swagger-ui.js HTTP/1.1\r\n\r\n" * 20, b""),
    "does not read its socket": (OPEN_SOCKET, (b"\x89\xfd" + bytes(4 + 125)) * 2000),
}


@pytest.mark.parametrize(("first", "then"), SLOW.values(), ids=SLOW)
def test_a_slow_client_is_dropped(impatient, first, then):
    async def dawdle():
        async with connected() as line:
            assert line.held
            line.send(first)
            await asyncio.sleep(0.01)
            await line.wait_until_dropped(meanwhile=then)

    asyncio.run(dawdle())


@pytest.mark.parametrize(("sent", "status"), [(GET + b"\r\n", 200), (OPEN_SOCKET, 101)])
def test_a_client_that_owes_nothing_may_stay(impatient, sent, status):
    async def idle():
        async with connected() as line:
            line.send(sent)
            answered, _ = await line.answer()
            await asyncio.sleep(0.1)
            return answered, len(line.held)

    assert asyncio.run(idle()) == (status, 1)
