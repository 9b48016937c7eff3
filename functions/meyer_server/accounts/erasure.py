"""The first half of erasing a profile, which its request waits for. The janitor does the rest."""

from dataclasses import replace

from ..jobs import Jobs
from ..store.records import Records, Transaction
from ..tombstones import ErasedProfile, tombstone_key
from .personal import PERSONAL_KINDS
from .profile import Account, find_account


def erase_profile(records: Records, jobs: Jobs, profile_id: str) -> None:
    # The job is queued first and begins with the same step, so a crash here loses nothing.
    jobs.add("erase_profile", profile_id)
    begin_erasure(records, profile_id)


def begin_erasure(records: Records, profile_id: str) -> None:
    def work(tx: Transaction) -> None:
        if account := find_account(tx, profile_id):
            mark_erased(account)

    records.transact(work)


def mark_erased(account: Account) -> None:
    """Blanks the profile, leaves a tombstone, and deletes the records that must go at once."""
    kinds = [kind for kind in PERSONAL_KINDS if kind.erased == "at once"]
    # All are found before any is deleted, since some are found through others.
    for key in [key for kind in kinds for key, _ in kind.find(account, kind)]:
        account.tx.delete(key)
    account.put_profile(replace(account.profile, erased=True, name=""))
    tombstone = ErasedProfile(account.id)
    account.tx.put(tombstone_key(tombstone), tombstone)


def is_erased(tx: Transaction, profile_id: str) -> bool:
    return tx.get(tombstone_key(ErasedProfile(profile_id))) is not None
