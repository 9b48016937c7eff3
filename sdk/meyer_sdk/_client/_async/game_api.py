"""The requests under `/games/{id}`, sent with one seat's token or as a spectator."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass, field

from ..._errors import UnexpectedResponse
from ...wire.answers import EventPage
from ...wire.unions import Event, Game
from ..encoding import Fields, path_segment
from ..responses import Response
from .connection import Connection


@dataclass
class GameApi:
    connection: Connection
    game_id: str
    token: str | None = field(default=None, repr=False)
    _cached: tuple[str, Game] | None = field(default=None, repr=False)

    async def send(
        self, method: str, path: str, body: Fields | None = None, **parts: Fields | None
    ) -> Response:
        path = f"/games/{path_segment(self.game_id)}{path}"
        return await self.connection.send(method, path, body, token=self.token, **parts)

    async def game(self) -> Game:
        """Reads the game. If its ETag has not changed, the cached view is returned."""
        cached = self._cached
        headers = {"If-None-Match": cached[0]} if cached else {}
        response = await self.send("GET", "", headers=headers)
        if cached and response.http.status_code == 304:
            return cached[1]
        game: Game = response.read(Game)
        if etag := response.http.headers.get("ETag"):
            self._cached = etag, game
        return game

    async def version(self, version: int) -> Game:
        return (await self.send("GET", f"/versions/{version}")).read(Game)

    async def events(self, after: int, **flags: bool) -> AsyncGenerator[Event, None]:
        more = True
        while more:
            response = await self.send("GET", "/events", query={"after": after, **flags})
            page = response.read(EventPage)
            if page.has_more and page.last_version <= after:
                detail = f"The pages of events do not get past version {after}."
                raise UnexpectedResponse(detail, "unexpected_response")
            for event in page.events:
                yield event
            after, more = page.last_version, page.has_more
