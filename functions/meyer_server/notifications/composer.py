"""Checks that a pending notification is still true, and puts it in words."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Final, NamedTuple

from meyer_sdk.wire.notifications import Notification
from meyer_sdk.wire.table import MoveEvent

from ..accounts.profile import Account, find_account
from ..blocks import BLOCKS
from ..component import component
from ..friends.friendships import friendship_key
from ..friends.invitations import Invitations
from ..referee.ledger import Ledger
from ..refusal import Refusal
from ..table.state import Occupant, Table
from ..texts import notifications as words
from ..texts.language import Language, Phrase
from .pending import Pending

_LIFETIME: Final = timedelta(days=1)
_LIFETIME_OF_UNTIMED_TURN: Final = timedelta(days=7)
_LOOKING_FOR: Final = timedelta(minutes=1)
"""A player who has moved this recently is taken to have seen the game end."""
_VERSIONS_PER_READ: Final = 20
_MOST_VERSIONS_BACK: Final = 200
_MOST_NAMES: Final = 3


class Composed(NamedTuple):
    in_language: Callable[[Language], Notification]
    expires_at: datetime
    subject: str
    """A later notification on the same subject replaces an earlier one."""


class _Words(NamedTuple):
    title: Phrase
    text: Phrase
    expires_at: datetime | None = None


@component
class Composer:
    ledger: Ledger
    invitations: Invitations

    def compose(self, pending: Pending, account: Account) -> Composed | None:
        """Returns None if there is nothing to tell any more."""
        try:
            said = None if account.profile.banned else self._words(pending, account)
        except Refusal:  # The game has been deleted.
            return None
        if said is None:
            return None
        expires_at = said.expires_at or pending.at + _LIFETIME
        if expires_at <= self.ledger.clock():
            return None
        subject = pending.game_id or pending.friend_id or ""
        return Composed(partial(_notification, pending, said), expires_at, subject)

    def _words(self, pending: Pending, account: Account) -> _Words | None:
        if pending.type == "friend_request":
            return _friend_request(pending, account)
        if pending.type == "invitation":
            return self._invitation(pending, account)
        table = self.ledger.newest(pending.game_id or "")
        if not (player := table.profiles.get(account.id)) or player.joined > pending.version:
            return None
        title = Phrase(table.rules.words.name, table.rules.words.name)
        if pending.type == "your_turn":
            if not (table.turn and self._still_waits(table, player, pending)):
                return None
            expires_at = table.turn.deadline or pending.at + _LIFETIME_OF_UNTIMED_TURN
            return _Words(title, words.your_turn(_opponents(table, account)), expires_at)
        if pending.type == "away":
            is_stood_in_for = table.status == "playing" and player.played_by
            text = words.OUT_OF_TIME if player.left else words.AWAY
            return _Words(title, text) if is_stood_in_for else None
        if table.result is None or self._has_just_moved(table, player, pending):
            return None
        return _Words(title, words.game_finished(table.result, player.seat))

    def _invitation(self, pending: Pending, account: Account) -> _Words | None:
        for _, table, by in self.invitations.standing(account, pending.game_id):
            if by.id == pending.friend_id:
                return _Words(words.INVITATION, words.invitation(by.name, table.rules.words.name))
        return None

    def _still_waits(self, table: Table, player: Occupant, pending: Pending) -> bool:
        """Whether it is the same turn, and its player has done nothing in it."""
        turn = table.turn
        if not turn or (turn.seat, turn.since) != (player.seat, pending.at) or player.played_by:
            return False
        if table.version == pending.version:
            return True
        since = self.ledger.after(table, pending.version, _VERSIONS_PER_READ)
        return all(commit.caused_by != player.seat for commit in since)

    def _has_just_moved(self, table: Table, player: Occupant, pending: Pending) -> bool:
        """Looks back from the end, a page at a time, for a minute of versions."""
        earliest = max(pending.version - _MOST_VERSIONS_BACK, 0)
        for end in range(pending.version, earliest, -_VERSIONS_PER_READ):
            start = max(end - _VERSIONS_PER_READ, 0)
            for commit in reversed([*self.ledger.after(table, start, end - start)]):
                if commit.events[-1].at <= pending.at - _LOOKING_FOR:
                    return False
                is_move = any(isinstance(event, MoveEvent) for event in commit.events)
                if is_move and commit.caused_by == player.seat:
                    return True
        return False


def _friend_request(pending: Pending, account: Account) -> _Words | None:
    asker = find_account(account.tx, pending.friend_id or "")
    request = asker and account.tx.get(friendship_key(account.id, asker.id))
    if not (asker and request and request.state == "asks") or asker.profile.banned:
        return None
    text = words.friend_request(asker.profile.name)
    return _Words(words.FRIEND_REQUEST, text, request.since + _LIFETIME)


def _opponents(table: Table, account: Account) -> list[str]:
    """The names of the other people at a small table, less those that the profile has blocked."""
    others = (table.players[seat] for seat in table.order)
    people = [one for one in others if not one.bot and one.profile_id != account.id]
    blocks = account.get(BLOCKS)
    shown = [one.name for one in people if not one.erased and (one.profile_id or "") not in blocks]
    return shown if len(people) <= _MOST_NAMES else []


def _notification(pending: Pending, said: _Words, language: Language) -> Notification:
    return Notification(
        type=pending.type,
        title=said.title.in_language(language),
        text=said.text.in_language(language),
        game_id=pending.game_id,
        profile_id=pending.friend_id,
    )
