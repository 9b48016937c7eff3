"""The log: one item for each version of a game. Only the janitor changes or deletes one.

Items never expire, since a game must not lose its beginning.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol


@dataclass(frozen=True)
class Item:
    game_id: str
    version: int
    format: int
    write_id: str
    """Random, so that a writer can recognise its own write."""
    payload: bytes = field(repr=False)


class Log(Protocol):
    """Every method raises `Unavailable` when the store fails."""

    def newest(self, game_id: str) -> Item | None:
        """The highest version, in one consistent read."""

    def after(self, game_id: str, version: int, limit: int) -> Iterator[Item]:
        """Up to `limit` versions above this one, in order."""

    def append(self, item: Item) -> bool:
        """Writes the item durably. Returns False if another writer has written that version."""

    def rewrite(self, item: Item, rewritten: Item) -> bool:
        """Replaces the format and payload. Returns False if the item has changed or is gone."""

    def delete(self, game_id: str, version: int) -> None: ...

    def game_ids(self, cursor: str) -> tuple[list[str], str]:
        """Returns a page of ids, and the next cursor. The first and last cursors are ""."""
