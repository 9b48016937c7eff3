"""The local stack as an httpx transport, with no port."""

import httpx

from .gateway import HttpRequest
from .stack import LocalStack


def transport_to(stack: LocalStack) -> httpx.MockTransport:
    def handle(request: httpx.Request) -> httpx.Response:
        path, _, query = request.url.raw_path.decode().partition("?")
        headers = request.headers.multi_items()
        stack.pump()
        answer = stack.http(HttpRequest(request.method, path, query, headers, request.content))
        stack.pump()
        return httpx.Response(answer.status, headers=dict(answer.headers), content=answer.body)

    return httpx.MockTransport(handle)
