"""Invitations to a lobby.

One is stored as a game and the inviter's seat. Whether it still stands is worked out from the game
and the friendship when it is read, so no join, block or erasure has to look for it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Final, NamedTuple

from ..accounts.personal import PersonalKind
from ..accounts.profile import Account, Profile, find_account, profile_key
from ..channels import Mapper
from ..component import component
from ..referee.identity import seats_of
from ..referee.ledger import Ledger
from ..refusal import Refusal
from ..store.records import Records, Transaction
from ..table.state import Occupant, Table
from ..table.status import require_status
from ..texts.causes import Cause
from .friendships import friendship_key

MAX_INVITATIONS: Final = 50


@dataclass(frozen=True)
class Invitation:
    game_id: str
    version: int
    """The lobby's version then. A seat that is taken later accepts it."""
    by_seat: int
    friendship: int
    """The `number` of the invited one's side, which a block or a parting ends for good."""
    created_at: datetime


@dataclass(frozen=True)
class Inbox:
    invitations: tuple[Invitation, ...] = ()
    """The newest first. Those that no longer stand are dropped when the next one comes."""


# The lobbies that a profile is invited to.
INBOX: Final = PersonalKind(
    "invitations",
    Inbox,
    erased="at once",
    export=lambda _, __, inbox: [
        {"game_id": one.game_id, "created_at": one.created_at} for one in inbox.invitations
    ],
)


class Standing(NamedTuple):
    invitation: Invitation
    table: Table
    by: Profile


@component
class Invitations:
    records: Records
    ledger: Ledger
    each: Mapper

    def invite(self, table: Table, by: Occupant, friend_id: str) -> None:
        if table.config.quick:
            raise Refusal(Cause.QUICK_TABLE)
        require_status(table, "lobby")

        def work(tx: Transaction) -> None:
            friend = find_account(tx, friend_id, INBOX)
            side = tx.get(friendship_key(friend_id, by.profile_id)) if by.profile_id else None
            if not (friend and side and side.state == "friend"):
                raise Refusal(Cause.NOT_A_FRIEND)
            standing = [one.invitation for one in self.standing(friend)]
            is_repeat = any((one.game_id, one.by_seat) == (table.id, by.seat) for one in standing)
            if not is_repeat:
                new = Invitation(table.id, table.version, by.seat, side.number, tx.records.clock())
                friend.put(INBOX, Inbox(_with_room([new, *standing])))

        self.records.transact(work)

    def standing(self, account: Account, game_id: str | None = None) -> list[Standing]:
        """The profile's invitations that can still be accepted, to one game or to any."""
        stored = [one for one in account.get(INBOX).invitations if game_id in (None, one.game_id)]
        tables = self.each(self.ledger.find, [one.game_id for one in stored])
        waiting = [
            (one, table, inviter_id)
            for one, table in zip(stored, tables, strict=True)
            if table and (inviter_id := _inviter_if_waiting(one, table, account.profile))
        ]
        profiles = self.records.get_all([profile_key(id_) for *_, id_ in waiting])
        sides = self.records.get_all([friendship_key(account.id, id_) for *_, id_ in waiting])
        return [
            Standing(one, table, by)
            for (one, table, _), by, side in zip(waiting, profiles, sides, strict=True)
            if by and not (by.erased or by.banned) and side and side.number == one.friendship
            if side.state == "friend"
        ]

    def opens(self, table: Table, profile_id: str) -> bool:
        """Whether the host's invitation lets this profile in, though the table is locked."""
        account = find_account(self.records.begin(), profile_id, INBOX)
        standing = self.standing(account, table.id) if account else []
        return any(one.invitation.by_seat == table.host for one in standing)


def decline(account: Account, game_id: str) -> None:
    stored = account.get(INBOX).invitations
    if any(one.game_id == game_id for one in stored):
        account.put(INBOX, Inbox(tuple(one for one in stored if one.game_id != game_id)))


def _inviter_if_waiting(invitation: Invitation, table: Table, invited: Profile) -> str | None:
    seat = next(reversed(seats_of(table, invited.secret)), None)
    inviter = table.players.get(invitation.by_seat)
    is_over = seat and (not seat.left or seat.removed or seat.joined > invitation.version)
    return inviter.profile_id if inviter and table.status == "lobby" and not is_over else None


def _with_room(invitations: Sequence[Invitation]) -> tuple[Invitation, ...]:
    """Past the limit, the friend who has sent the most loses their oldest."""
    if len(invitations) <= MAX_INVITATIONS:
        return tuple(invitations)
    sent = Counter(one.friendship for one in invitations)
    dropped = max(reversed(invitations), key=lambda one: sent[one.friendship])
    return tuple(one for one in invitations if one is not dropped)
