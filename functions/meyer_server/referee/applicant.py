"""Someone who asks for a seat: a guest, or a profile."""

from dataclasses import dataclass, field

from ..rating import Skill
from ..table.commit import Commit
from ..table.draft import Draft
from ..table.lobby import sit_down
from ..table.private_events import TokenIssued
from ..table.state import Occupant, Table
from .identity import digest, holder, seat_token_base, seats_of, suffix_issued, token_for
from .receipt import Receipt


@dataclass(frozen=True)
class Applicant:
    """A guest. The seat's token is derived from the idempotency key, so a retry gets it too."""

    name: str
    key: str = field(repr=False)
    seed: str | None = None

    def occupant(self, table: Table) -> Occupant | None:
        """The seat that they took here last, whether or not they still hold it."""
        return holder(table, token_for(self.key, table.id))

    def token(self, game_id: str, seat: int) -> str:
        return token_for(self.key, game_id)

    def sit(self, draft: Draft, seat: int | None = None, *, invited: bool = False) -> int:
        seat = sit_down(draft, self.name, seed=self.seed, seat=seat, invited=invited)
        draft.caused_by = seat
        draft.record(self._token_issued(seat, digest(self.token(draft.table.id, seat))))
        return seat

    def receipt(self, commit: Commit, replayed: bool = False) -> Receipt:
        mine = self.occupant(commit.table)
        assert mine, "a receipt is for one who has sat down"
        return Receipt(commit, self.token(commit.table.id, mine.seat), replayed)

    def _token_issued(self, seat: int, token_hash: str) -> TokenIssued:
        return TokenIssued(seat=seat, token_hash=token_hash)


@dataclass(frozen=True, kw_only=True)
class ProfileApplicant(Applicant):
    """A profile. The key is the profile's secret, so all its devices get the same token."""

    profile_id: str
    nickname: bool
    skill: Skill | None
    token_generation: int
    session_token: str | None = field(repr=False)
    """None in a rematch, which is asked for with a seat's token."""

    def occupant(self, table: Table) -> Occupant | None:
        return next(reversed(self.seats_at(table)), None)

    def seats_at(self, table: Table) -> list[Occupant]:
        return seats_of(table, self.key)

    def token(self, game_id: str, seat: int) -> str:
        """The token's base alone. `SeatTokens.hand_over` completes it."""
        return seat_token_base(self.key, game_id, seat)

    def sit(self, draft: Draft, seat: int | None = None, *, invited: bool = False) -> int:
        seat = super().sit(draft, seat, invited=invited)
        if self.token_generation:
            draft.record(suffix_issued(self.key, self.token_generation, draft.table.id, seat))
        return seat

    def _token_issued(self, seat: int, token_hash: str) -> TokenIssued:
        return TokenIssued(
            seat=seat,
            token_hash=token_hash,
            profile_id=self.profile_id,
            nickname=self.nickname,
            skill=self.skill,
        )
