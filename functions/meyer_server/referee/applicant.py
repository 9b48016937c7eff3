"""Someone who asks for a seat, and how a repeat of that request is known."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..rating import Skill
from ..table.commit import Commit
from ..table.draft import Draft
from ..table.erasure import KEYED
from ..table.lobby import sit_down
from ..table.private_events import TokenIssued
from ..table.state import Occupant, Table
from .identity import digest, holder, token_for
from .receipt import Receipt


@dataclass(frozen=True, repr=False)
class Claim:
    """The secret key that a repeat of a request will share, and what the request asks for."""

    key: str
    asked: str | None = None

    @property
    def request(self) -> str | None:
        """What is stored of it. The key keeps anyone from guessing a name from this."""
        return self.asked and KEYED + digest(f"{self.key} {self.asked}")

    def made(self, commit: Commit) -> bool:
        """Release 1.0 stored the digest without the key."""
        return commit.request in (self.request, self.asked and digest(self.asked))


@dataclass(frozen=True)
class Applicant:
    """A guest, whose token follows from the key alone."""

    name: str
    key: str = field(repr=False)
    seed: str | None = None

    def occupant(self, table: Table) -> Occupant | None:
        """The seat that they took here last, whether or not they still hold it."""
        return holder(table, token_for(self.key, table.id))

    def token(self, game_id: str, seat: int) -> str:
        return token_for(self.key, game_id)

    def sit(self, draft: Draft, seat: int | None = None) -> None:
        draft.caused_by = seat = sit_down(draft, self.name, seed=self.seed, seat=seat)
        draft.record(self._token_issued(seat, digest(self.token(draft.table.id, seat))))

    def receipt(self, commit: Commit, replayed: bool = False) -> Receipt:
        mine = self.occupant(commit.table)
        assert mine, "a receipt is for one who has sat down"
        return Receipt(commit, self.token(commit.table.id, mine.seat), replayed)

    def _token_issued(self, seat: int, token_hash: str) -> TokenIssued:
        return TokenIssued(seat=seat, token_hash=token_hash)


@dataclass(frozen=True, kw_only=True)
class ProfileApplicant(Applicant):
    """A profile. The key is the one kept with it, so every device has the same token."""

    profile_id: str
    nickname: bool
    skill: Skill | None
    take_note: Callable[[Table], None]
    """Is told of the seat before it is written, and may refuse it."""

    def occupant(self, table: Table) -> Occupant | None:
        return next(reversed(self.seats_at(table)), None)

    def seats_at(self, table: Table) -> list[Occupant]:
        """Earliest first. By the token, which outlasts an erasure: who was removed stays out."""
        players = sorted(table.players.values(), key=lambda player: player.joined)
        return [p for p in players if p.token_hash == digest(self.token(table.id, p.seat))]

    def token(self, game_id: str, seat: int) -> str:
        return member_token(self.key, game_id, seat)

    def sit(self, draft: Draft, seat: int | None = None) -> None:
        super().sit(draft, seat)
        self.take_note(draft.table)

    def _token_issued(self, seat: int, token_hash: str) -> TokenIssued:
        return TokenIssued(
            seat=seat,
            token_hash=token_hash,
            profile_id=self.profile_id,
            nickname=self.nickname,
            skill=self.skill,
        )


def member_token(secret: str, game_id: str, seat: int) -> str:
    return token_for(secret, f"{game_id} {seat}")
