"""What a restore must not undo: erasures, bans, blocks, sign-outs, and the apps' keys.

This changes only the records. A sweep then brings the games in line with them.
"""

from dataclasses import replace
from functools import partial
from typing import Any

from ..accounts.bans import BAN, ban_key
from ..accounts.devices import DEVICES, keep_devices
from ..accounts.erasure import begin_erasure
from ..accounts.profile import PROFILE, SHARDS, Account, find_account
from ..accounts.sessions import SESSIONS, end_sessions
from ..apps import DENIED_NAMES, StoredApps
from ..blocks import BLOCKS
from ..channels import Mapper, map_serially
from ..friends.friendships import FRIENDSHIP, drop_ignored_request, end_friendship
from ..local.own_app import FLAGGED
from ..notifications.keys import PRIVATE_KEY, PUBLIC_KEY
from ..profiles import edit_profile
from ..store.kinds import Kind
from ..store.records import Records, Transaction
from ..tombstones import TOMBSTONE, ErasedProfile, put_tombstone


def reapply(present: Records, restored: Records, each: Mapper = map_serially) -> None:
    """Can be run again if it is cut off. Nobody may use either store meanwhile."""
    _copy_apps(present, restored)
    for _, tombstone in present.each(TOMBSTONE, "all"):
        put_tombstone(restored, tombstone)
        if isinstance(tombstone, ErasedProfile):
            begin_erasure(restored, tombstone.profile_id)
    _copy_bans(present, restored)
    for shard in SHARDS:
        ids = [profile.id for _, profile in present.each(PROFILE, shard)]
        each(partial(_reapply_to_profile, present, restored), ids)


def _copy_apps(present: Records, restored: Records) -> None:
    kinds: tuple[Kind[Any], ...] = (DENIED_NAMES, FLAGGED, PRIVATE_KEY, PUBLIC_KEY)
    for app in StoredApps(present).all():
        StoredApps(restored).adopt(app)
        for key in (kind.key(app.id) for kind in kinds):
            if (value := present.get(key)) is not None:
                restored.put(key, value)


def _copy_bans(present: Records, restored: Records) -> None:
    now, then = (dict(records.each(BAN, "all")).keys() for records in (present, restored))
    for name in now - then:
        restored.put(BAN.key("all", name), True)
    for name in then - now:
        restored.delete(BAN.key("all", name))


def _reapply_to_profile(present: Records, restored: Records, profile_id: str) -> None:
    if not (now := find_account(present.begin(), profile_id, SESSIONS, BLOCKS, DEVICES)):
        return
    restored.transact(partial(_reapply, now))
    for other_id, side in restored.each(FRIENDSHIP, profile_id):
        if other_id in now.get(BLOCKS) or side.state == "ignored":
            restored.transact(partial(_apply_block_or_unblock, profile_id, other_id))


def _reapply(now: Account, tx: Transaction) -> None:
    then, profile = find_account(tx, now.id, SESSIONS, BLOCKS, DEVICES), now.profile
    if profile.banned and profile.external_id and not (then and then.profile.external_id):
        tx.put(ban_key(profile.app_id, profile.external_id), True)  # The user is new since.
    if not then:
        return
    # The name too, since a moderator may have changed it.
    changes = {name: getattr(profile, name) for name in ("name", "banned", "token_generation")}
    if replace(then.profile, **changes) != then.profile:
        edit_profile(then, **changes)
    if (sessions := now.get(SESSIONS)).sign_outs != then.get(SESSIONS).sign_outs:
        end_sessions(then)
        then.put(SESSIONS, replace(sessions, link_codes={}))
    if now.get(BLOCKS) != then.get(BLOCKS):
        then.put(BLOCKS, now.get(BLOCKS))
    keep_devices(tx, now.id, now.get(DEVICES).all.__contains__)  # A phone may have been handed on.


def _apply_block_or_unblock(profile_id: str, other_id: str, tx: Transaction) -> None:
    if not (account := find_account(tx, profile_id, BLOCKS)):
        return
    if other_id in account.get(BLOCKS):
        end_friendship(account, other_id)
    else:
        drop_ignored_request(account, other_id)
