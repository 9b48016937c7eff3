"""The API function from the built artefact, beside a bare handler on the same packages.

A cold start is a new process that imports the artefact and serves a move through botocore, against
a stand-in for DynamoDB on loopback. It is the median of 45. The bare handler has Powertools'
resolver and logger, one pydantic model, and the same two calls.
"""

import json
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, Final

from infra.artefact import THIS_MACHINE, build
from infra.deploy import TEMPLATE
from meyer_server.local.gateway import HttpRequest, http_event
from meyer_server.store.dynamodb import to_image
from meyer_server.store.log import Item
from meyer_server.store.sqlite_file import SqliteFile

from .figure import Figure, ratio
from .items import CountedLog, client_on, stack_on
from .ours import PATIENCE_SECONDS

_LAMBDAS: Final = Path(__file__).with_name("lambdas")
_STARTS: Final = 45
_WARM_CALLS: Final = 50


def measure() -> Iterator[Figure]:
    item, event = _a_move()
    with TemporaryDirectory() as scratch, _table_holding(item) as endpoint:
        code = Path(scratch, "code")
        build(Path(scratch, "artefact.zip"), THIS_MACHINE)
        shutil.unpack_archive(Path(scratch, "artefact.zip"), code)
        modules = ["meyer_server.handlers.api", "bare"]
        runs = [
            [_invoke(module, code, endpoint, event) for module in modules] for _ in range(_STARTS)
        ]
    ours, bare = (
        {name: median(run[name] for run in starts) for name in ("cold", "warm", "peak")}
        for starts in zip(*runs, strict=True)
    )
    yield ratio(
        "Cold start to a move's answer / the bare handler's", ours["cold"], bare["cold"], 1.3
    )
    detail = f"{ours['peak'] / 1024:.0f} MiB against {bare['peak'] / 1024:.0f} MiB"
    yield Figure("Peak memory / the bare handler's", ours["peak"] / bare["peak"], detail, 1.3)
    yield ratio("CPU of a warm move / the bare handler's", ours["warm"], bare["warm"], 1.35)


def _a_move() -> tuple[Item, dict[str, Any]]:
    log = CountedLog(SqliteFile())
    client = client_on(stack_on(log))
    ida = client.create_game("meyer", name="Ida")
    client.join_game(ida.game.id, name="Bo")
    ida.start(first_seat=0)
    body = json.dumps({"move": {"type": "roll"}, "expected_version": ida.game.version})
    headers = [("Authorization", f"Bearer {ida.token}"), ("Content-Type", "application/json")]
    headers.append(("Accept-Encoding", "gzip"))
    event = http_event(HttpRequest("POST", f"/v1/games/{ida.game.id}/moves", "", headers, b""))
    return log.last_written, event | {"body": body, "isBase64Encoded": False}


def _invoke(module: str, code: Path, endpoint: str, event: dict[str, Any]) -> dict[str, float]:
    environment = {
        "PYTHONPATH": str(code),
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "SAM_CLI_TELEMETRY": "0",
        **dict.fromkeys(["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"], "testing"),
        **dict.fromkeys(re.findall(r"^ {8}([A-Z_]+):", TEMPLATE.read_text(), re.M), "unused"),
        "GAMES_PER_MINUTE": "1",
        "SANDBOX": "false",
        "ALLOWED_ORIGINS": "*",
    }
    # -S hides this environment's packages, so that all come from the artefact.
    command = [sys.executable, "-S", str(_LAMBDAS / "invoke.py"), module, str(_WARM_CALLS)]
    ran = subprocess.run(
        command,
        env=environment,
        input=json.dumps(event),
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    if ran.returncode:
        raise RuntimeError(ran.stderr)
    report: dict[str, float] = json.loads(ran.stderr)
    return report


@contextmanager
def _table_holding(item: Item) -> Iterator[str]:
    """Stands in for DynamoDB on loopback: every query finds this item, and every put succeeds."""
    found = to_image(item)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_POST(self) -> None:
            self.rfile.read(int(self.headers["Content-Length"]))
            is_query = self.headers["X-Amz-Target"].endswith("Query")
            body = json.dumps({"Items": [found]} if is_query else {}).encode()
            self.send_response_only(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
