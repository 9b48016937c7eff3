"""One game, as one viewer reaches it."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass, field

from .._errors import UnexpectedResponse
from ..wire.answers import EventPage
from ..wire.unions import Event, Game
from .connection import Answer, Connection, Fields, escaped, flags


@dataclass
class Access:
    connection: Connection
    game_id: str
    token: str | None = field(default=None, repr=False)
    _last_read: tuple[str, Game] | None = field(default=None, repr=False)

    async def send(
        self,
        method: str,
        path: str,
        body: Fields | None = None,
        *,
        query: Fields | None = None,
        headers: Fields | None = None,
    ) -> Answer:
        path = f"/games/{escaped(self.game_id)}{path}"
        return await self.connection.send(
            method, path, body, token=self.token, query=query, headers=headers
        )

    async def game(self) -> Game:
        known = self._last_read
        answer = await self.send("GET", "", headers={"If-None-Match": known[0]} if known else {})
        if known and answer.http.status_code == 304:
            return known[1]
        game: Game = answer.read(Game)
        if etag := answer.http.headers.get("ETag"):
            self._last_read = etag, game
        return game

    async def version(self, version: int) -> Game:
        return (await self.send("GET", f"/versions/{version}")).read(Game)

    async def events(self, after: int, **wanted: bool) -> AsyncGenerator[Event, None]:
        query = flags(**wanted)
        more = True
        while more:
            answer = await self.send("GET", "/events", query={"after": after, **query})
            page = answer.read(EventPage)
            if page.has_more and page.last_version <= after:
                detail = f"The pages of events do not get past version {after}."
                raise UnexpectedResponse(detail, "unexpected_response")
            for event in page.events:
                yield event
            after, more = page.last_version, page.has_more
