"""Reading a profile's list of games, to show it or to find a seat's present token."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from itertools import count
from typing import Final

from ..._errors import UnexpectedResponse
from ...wire.profiles import GamePage, ListedGame
from .connection import Connection

_MAX_PAGES_SEARCHED: Final = 5


async def pages(
    connection: Connection, profile_token: str, finished: bool
) -> AsyncGenerator[list[ListedGame], None]:
    query: dict[str, object] = {"finished": finished}
    seen_cursors = set()
    while True:
        response = await connection.send("GET", "/me/games", token=profile_token, query=query)
        page = response.read(GamePage)
        if page.next_cursor in seen_cursors:
            detail = "The pages of games go round in a circle."
            raise UnexpectedResponse(detail, "unexpected_response")
        yield page.games
        if page.next_cursor is None:
            return
        seen_cursors.add(page.next_cursor)
        query["cursor"] = page.next_cursor


async def find_token(
    connection: Connection, profile_token: str, game_id: str, seat: int | None
) -> str | None:
    """The present token of this seat, or of any if it is None. It reads only the newest pages."""
    # The unfinished come first, so that a game that ends meanwhile is not missed.
    for finished in (False, True):
        numbers = count(1)
        async with aclosing(pages(connection, profile_token, finished)) as listing:
            async for page in listing:
                for listed in page:
                    if listed.game.id == game_id:
                        return listed.token if seat in (None, listed.seat) else None
                if next(numbers) == _MAX_PAGES_SEARCHED:
                    break
    return None
