"""Rate limits."""

from datetime import UTC, datetime, timedelta
from typing import Final

from ..refusal import Refusal
from ..store.kinds import Kind
from ..store.records import Records, Transaction
from ..texts.causes import Cause

# When a request such as a seat's reaction was last let through, until its pause is over.
_LAST_TIME: Final = Kind("pause", datetime, transient=True)


def count_or_refuse(
    records: Records, what: str, most: int, cause: Cause, seconds: int = 60
) -> None:
    """Lets `most` requests through in each fixed window of so many seconds."""
    window, elapsed = divmod(int(records.clock().timestamp()), seconds)
    ends = datetime.fromtimestamp((window + 1) * seconds, UTC)
    if records.add_one(f"{what} {window}", ends) > most:
        raise Refusal(cause, headers={"Retry-After": str(seconds - elapsed)})


def pause_or_refuse(records: Records, what: str, seconds: int, cause: Cause) -> None:
    """Lets one request through, and then no other for so many seconds."""
    key, pause = _LAST_TIME.key(what), timedelta(seconds=seconds)

    def work(tx: Transaction) -> None:
        last, now = tx.get(key), records.clock()
        if last and now < last + pause:
            raise Refusal(cause, headers={"Retry-After": str(seconds)})
        # A record expires on a whole second, so it is given one more.
        tx.put(key, now, now + pause + timedelta(seconds=1))

    records.transact(work)
