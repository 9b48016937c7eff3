"""The outcome of a request: a version, and the caller's token at that table."""

from dataclasses import dataclass, field

from ..table.commit import Commit
from .identity import authenticate


@dataclass(frozen=True)
class Receipt:
    commit: Commit
    token: str = field(repr=False)
    replayed: bool = False

    @property
    def seat(self) -> int:
        return authenticate(self.commit.table, self.token)
