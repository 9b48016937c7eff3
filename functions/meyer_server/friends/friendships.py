"""Friends and requests. Each of the two has a record about the other, and both change together."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Final, Literal, TypeAlias

from ..accounts.personal import PersonalKind, whole_group
from ..accounts.profile import Account, Profile, hashed_id, profiles_by_hash
from ..blocks import BLOCKS, MAX_BLOCKS
from ..refusal import Refusal
from ..store.kinds import Key, Kind
from ..store.records import Transaction
from ..texts.causes import Cause

MAX_FRIENDS: Final = 200
MAX_REQUESTS_FROM_OTHERS: Final = 50

State: TypeAlias = Literal["friend", "asked", "asks", "ignored"]


@dataclass(frozen=True)
class Friendship:
    other_id: str
    state: State
    """A blocked profile's request is ignored: it looks unanswered to them, and is not listed."""
    number: int
    """Orders the owner's list, and tells this friendship from an earlier one between the two."""
    since: datetime


@dataclass(frozen=True)
class FriendChanges:
    """Each change to a profile's friendships counts one, so two at once cannot pass a limit."""

    count: int = 0


# A profile's side of one friendship or request, until either of the two ends it.
FRIENDSHIP: Final[Kind[Friendship]] = PersonalKind(
    "friend",
    Friendship,
    erased="by the janitor",
    export=lambda _, __, it: [{"profile_id": it.other_id, "state": it.state, "since": it.since}],
    find=whole_group,
    linked=lambda account, it: [friendship_key(it.other_id, account.id)],
)
FRIEND_CHANGES: Final = PersonalKind("friend_changes", FriendChanges, erased="at once", export=None)


def friendship_key(owner_id: str, other_id: str) -> Key[Friendship]:
    return FRIENDSHIP.key(owner_id, other_id)


def friends_of(account: Account) -> list[tuple[Profile, Friendship]]:
    """Lists friends and requests, the latest first, in at most five calls to the store."""
    shown = {one.other_id: one for one in _all(account) if one.state != "ignored"}
    profiles = profiles_by_hash(account.tx.records, map(hashed_id, shown))
    return [(profile, shown[profile.id]) for profile in profiles]


def ask_or_accept(me: Account, other: Account) -> Friendship:
    """Returns the caller's side, which stays as it is if this is a repeat."""
    mine, theirs = _both_sides(me, other.id)
    if other.id in me.get(BLOCKS):
        raise Refusal(Cause.UNBLOCK_FIRST)
    if mine and mine.state in ("friend", "asked"):
        return mine
    if sum(one.state in ("friend", "asked") for one in _all(me)) >= MAX_FRIENDS:
        raise Refusal(Cause.TOO_MANY_FRIENDS)
    if theirs and theirs.state == "asked":
        _put(other, me.id, "friend")
        return _put(me, other.id, "friend")
    if me.id in other.get(BLOCKS):
        _put(other, me.id, "ignored")
    else:
        requests = [one for one in _all(other) if one.state == "asks"]
        for oldest in requests[MAX_REQUESTS_FROM_OTHERS - 1 :]:
            _both_sides(other, oldest.other_id)
            _delete(other.tx, other.id, oldest.other_id)
        _put(other, me.id, "asks")
    return _put(me, other.id, "asked")


def end_friendship(me: Account, other_id: str) -> None:
    """Withdraws, declines or ends. A request from one whom the caller has blocked is ignored."""
    mine, theirs = _both_sides(me, other_id)
    if mine and theirs and theirs.state == "asked" and other_id in me.get(BLOCKS):
        me.tx.put(friendship_key(me.id, other_id), replace(mine, state="ignored"))
    elif mine:
        _delete(me.tx, me.id, other_id)


def drop_ignored_request(me: Account, other_id: str) -> None:
    mine, _ = _both_sides(me, other_id)
    if mine and mine.state == "ignored":
        _delete(me.tx, me.id, other_id)


def _both_sides(me: Account, other_id: str) -> tuple[Friendship | None, Friendship | None]:
    keys = friendship_key(me.id, other_id), friendship_key(other_id, me.id)
    me.tx.prefetch(*keys, BLOCKS.key(me.id), BLOCKS.key(other_id))
    return me.tx.get(keys[0]), me.tx.get(keys[1])


def _all(account: Account) -> list[Friendship]:
    """The latest first. The count is read before the list, so that a commit can rely on both."""
    account.get(FRIEND_CHANGES)
    most = MAX_FRIENDS + MAX_REQUESTS_FROM_OTHERS + 2 * MAX_BLOCKS
    found = account.tx.records.range(FRIENDSHIP, account.id, most).values()
    return sorted(found, key=lambda one: -one.number)


def _put(account: Account, other_id: str, state: State) -> Friendship:
    number = account.get(FRIEND_CHANGES).count + 1
    account.put(FRIEND_CHANGES, FriendChanges(number))
    friendship = Friendship(other_id, state, number, account.tx.records.clock())
    return account.tx.put(friendship_key(account.id, other_id), friendship)


def _delete(tx: Transaction, one_id: str, other_id: str) -> None:
    tx.delete(friendship_key(one_id, other_id))
    tx.delete(friendship_key(other_id, one_id))
