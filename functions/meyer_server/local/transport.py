"""The local runtime as an httpx transport, with no port."""

import httpx

from .gateway import HttpRequest
from .runtime import LocalRuntime


def transport_to(runtime: LocalRuntime) -> httpx.MockTransport:
    def handle(request: httpx.Request) -> httpx.Response:
        path, _, query = request.url.raw_path.decode().partition("?")
        headers = request.headers.multi_items()
        runtime.pump()
        answer = runtime.http(HttpRequest(request.method, path, query, headers, request.content))
        runtime.pump()
        return httpx.Response(answer.status, headers=dict(answer.headers), content=answer.body)

    return httpx.MockTransport(handle)
