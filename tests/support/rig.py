"""The local stack with its insides in reach: any stores, a clock to set, and its log lines."""

import io
import json
import logging
import random
import uuid
from dataclasses import replace
from datetime import timedelta

import httpx
from aws_lambda_powertools.metrics import EphemeralMetrics

from meyer_sdk import Client
from meyer_server.apps import OnlyApp
from meyer_server.local.gateway import socket_event
from meyer_server.local.own_app import LOCAL_APP
from meyer_server.local.runtime import LocalRuntime
from meyer_server.local.transport import transport_to
from meyer_server.referee.ledger import Ledger
from meyer_server.telemetry import Telemetry, json_logger

from .stores import NOON, on_sqlite

URL = "http://meyer.test"


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Rig:
    def __init__(self, stores=None, seed=1, webhook=None, metrics=False, now=NOON, **more):
        self.now, self.stores = now, stores or on_sqlite()
        self.ledger = Ledger(self.stores.log, lambda: self.now, random.Random(seed))
        self.ledger = replace(self.ledger, **more.pop("ledger", {}))
        self.output = io.StringIO()
        logger = json_logger(service := uuid.uuid4().hex, self.output)
        # Each logger leaves a filter on pytest's handlers, and every line would pass all of them.
        logging.getLogger(service).propagate = False
        telemetry = Telemetry(logger, EphemeralMetrics(namespace="Meyer") if metrics else None)
        more.setdefault("apps", OnlyApp(replace(LOCAL_APP, webhook=webhook)))
        unwatched = getattr(self.stores, "unwatched", self.stores)
        more.setdefault("file", getattr(unwatched.rows, "file", None))
        self.runtime = LocalRuntime(self.ledger, self.stores.rows, telemetry, **more)
        self.functions, self.followers = self.runtime.functions, self.runtime.followers
        self.http = httpx.Client(base_url=URL, transport=transport_to(self.runtime))
        self.client = Client(URL, http_client=self.http, max_retries=0)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)
        self.runtime.pump()

    def stop_following(self):
        """From now on no follower or timer runs, except in `catch_up`."""
        self.runtime.pump = lambda: None

    def catch_up(self):
        LocalRuntime.pump(self.runtime)

    def deliver_webhooks(self):
        assert all(map(self.deliver_webhook, self.runtime.webhook_queue.take_due()))

    def deliver_webhook(self, message):
        return self.runtime.deliveries[0].handle(message)

    def acknowledge_webhook(self, message, done):
        self.runtime.acknowledge(self.runtime.deliveries[0], message, done)

    def handle_webhooks_with(self, handle):
        self.runtime.deliveries[0] = self.runtime.deliveries[0]._replace(handle=handle)

    def send(self, seat, method, path="", body=None, headers=None):
        """A bare request about this seat's game, with its token."""
        headers = bearer(seat.token) | (headers or {})
        return self.http.request(
            method, f"/v1/games/{seat.game.id}{path}", json=body, headers=headers
        )

    def move(self, seat, version, **move):
        return self.send(seat, "POST", "/moves", {"move": move, "expected_version": version})

    def commits(self, game_id):
        return list(self.ledger.after(self.ledger.newest(game_id), 0, 20_000))

    def open_socket(self, socket_id, **message):
        """Gives the list that the socket's messages arrive in."""
        received = []
        self.runtime.sockets[socket_id] = lambda text: received.append(json.loads(text))
        self.say(socket_id, json.dumps({"action": "subscribe", **message}))
        return received

    def say(self, socket_id, text):
        self.runtime.socket(socket_event("MESSAGE", socket_id, text))

    @property
    def log_lines(self):
        return [json.loads(line) for line in self.output.getvalue().splitlines()]
