"""A network that a test controls, on the test's clock."""

import httpx

from meyer_sdk import Client
from meyer_sdk._client.sync_io import IO
from tests.support.rig import URL


class Network(IO):
    """Time passes, and so bots move, only while the client waits."""

    def __init__(self, rig, has_socket=True):
        self.rig, self.has_socket = rig, has_socket
        self.online, self.connections, self.polls = True, 0, 0
        self.impostor = None
        self.dead_up_to = 0
        """The sockets up to this number look open, but carry nothing."""
        self.after_answer = lambda request: None
        self.mangle = lambda pushes: pushes
        self.each_second = lambda: None
        super().__init__(httpx.Client(transport=httpx.MockTransport(self._request)))

    def _request(self, request):
        if not self.online:
            raise httpx.ConnectError("offline")
        if self.impostor:
            return self.impostor
        response = self.rig.http.send(request)
        self.after_answer(request)
        if request.url.path == "/v1" and self.has_socket:
            return httpx.Response(200, json=response.json() | {"socket_url": "ws://meyer.test"})
        self.polls += "If-None-Match" in request.headers
        return response

    def connect(self, url, timeout):
        if not self.online:
            raise ConnectionRefusedError
        self.connections += 1
        return FakeSocket(self, self.connections)

    def sleep(self, seconds):
        self.rig.wait(seconds + 1e-6)
        self.each_second()

    def at(self, seconds, action):
        """Does this once, when the client has waited so long."""
        due, earlier = [self.now() + seconds], self.each_second

        def each_second():
            earlier()
            if due and self.now() >= due[0]:
                due.clear()
                action()

        self.each_second = each_second

    def kill_sockets(self):
        self.dead_up_to = self.connections

    def now(self):
        return self.rig.now.timestamp()


class FakeSocket:
    def __init__(self, network, number):
        self.network, self.number, self.id = network, number, f"socket {number}"
        self.rig, self.pushed, self.arrived = network.rig, [], []
        self.rig.runtime.sockets[self.id] = self._push

    def _push(self, text):
        if self.number > self.network.dead_up_to:
            self.pushed.append(text)

    def send(self, text):
        self.rig.say(self.id, text)

    def recv(self, timeout):
        while True:
            self.arrived += self.network.mangle(self.pushed[:])
            self.pushed.clear()
            if self.arrived:
                return self.arrived.pop(0)
            if timeout <= 0:
                raise TimeoutError
            self.network.sleep(min(1, timeout))
            timeout -= 1

    def close(self):
        del self.rig.runtime.sockets[self.id]


def over_the_network(seat):
    return Client(URL).resume(seat.game.id, seat.token)
