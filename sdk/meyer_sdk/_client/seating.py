"""The ways to a new seat, with a profile's token or without."""

import hashlib
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from ..wire.unions import Game, Move
from .connection import Connection, escaped, key_header
from .seat import AsyncSeatHandle


@dataclass
class Seating:
    connection: Connection
    token: str | None = field(default=None, repr=False)
    _seeds: set[str] = field(default_factory=set, repr=False)
    """What a profile has sent. Only its first join of a table counts."""

    async def create(self, key: UUID | None, **body: object) -> AsyncSeatHandle[Game, Move]:
        headers = key_header(key) | self.connection.app_header
        answer = await self.connection.send(
            "POST", "/games", body, token=self.token, headers=headers
        )
        return AsyncSeatHandle._of(self.connection, answer)

    async def join(
        self, game_id: str, name: str | None, seed: str | None, key: UUID | None
    ) -> AsyncSeatHandle[Game, Move]:
        return await self.sit_down(f"/games/{escaped(game_id)}/players", seed, key, name=name)

    async def sit_down(
        self, path: str, seed: str | None, key: UUID | None, **body: object
    ) -> AsyncSeatHandle[Game, Move]:
        key = key or uuid4()
        # From the key, so that a repeat has the same body. Hashed, since seeds are public.
        seed = hashlib.sha256(f"seed {key}".encode()).hexdigest()[:32] if seed is None else seed
        if self.token is not None:
            self._seeds.add(seed)
        answer = await self.connection.send(
            "POST", path, {**body, "seed": seed}, token=self.token, headers=key_header(key)
        )
        if self.token is None:
            return AsyncSeatHandle._of(self.connection, answer, seed)
        return await AsyncSeatHandle._of_first_join(self.connection, answer, seed, self._seeds)
