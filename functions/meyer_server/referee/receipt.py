"""The outcome of a request: a version, and the caller's token at that table."""

from dataclasses import dataclass, field

from ..table.commit import Commit
from .identity import owner


@dataclass(frozen=True)
class Receipt:
    commit: Commit
    token: str = field(repr=False)
    replayed: bool = False

    @property
    def seat(self) -> int:
        # For a retry, the version may be older than the token's suffix.
        player = owner(self.commit.table, self.token)
        assert player, "a receipt is for one who has a seat"
        return player.seat
