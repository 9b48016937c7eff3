# Generated from ../_async/joining.py by ./scripts/generate-sync. Do not edit.
"""The requests that get a new seat (create, join, quick game), as a profile or anonymously."""

import hashlib
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from ...wire.unions import Game, Move
from ..encoding import idempotency_header, path_segment
from .connection import Connection
from .seat import SeatHandle


@dataclass
class Joiner:
    connection: Connection
    token: str | None = field(default=None, repr=False)
    _seeds: set[str] = field(default_factory=set, repr=False)
    """Every seed that this profile has sent. A table uses only that of its first join."""

    def create(self, key: UUID | None, **body: object) -> SeatHandle[Game, Move]:
        headers = idempotency_header(key) | self.connection.app_header
        response = self.connection.send("POST", "/games", body, token=self.token, headers=headers)
        return SeatHandle._from_response(self.connection, self.token, response)

    def join(
        self, game_id: str, name: str | None, seed: str | None, key: UUID | None
    ) -> SeatHandle[Game, Move]:
        return self.take_seat(f"/games/{path_segment(game_id)}/players", seed, key, name=name)

    def take_seat(
        self, path: str, seed: str | None, key: UUID | None, **body: object
    ) -> SeatHandle[Game, Move]:
        key = key or uuid4()
        # Derive the seed from the idempotency key, so that a retry has the same body. Hash it,
        # because seeds are public and the key is secret.
        seed = hashlib.sha256(f"seed {key}".encode()).hexdigest()[:32] if seed is None else seed
        if self.token is not None:
            self._seeds.add(seed)
        response = self.connection.send(
            "POST", path, {**body, "seed": seed}, token=self.token, headers=idempotency_header(key)
        )
        if self.token is None:
            return SeatHandle._from_response(self.connection, self.token, response, seed)
        return SeatHandle._from_join(self.connection, self.token, response, seed, self._seeds)
