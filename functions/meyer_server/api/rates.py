"""Limits on how often something may be asked for."""

from datetime import UTC, datetime, timedelta
from typing import Final

from ..refusal import Refusal
from ..store.records import Kind, Records
from ..texts.causes import Cause


def count_or_refuse(
    records: Records, what: str, most: int, cause: Cause, seconds: int = 60
) -> None:
    """Lets `most` through in each window of the clock."""
    window, elapsed = divmod(int(records.clock().timestamp()), seconds)
    ends = datetime.fromtimestamp((window + 1) * seconds, UTC)
    if records.add_one(f"{what} {window}", ends) > most:
        raise Refusal(cause, headers={"Retry-After": str(seconds - elapsed)})


_LAST_TIME: Final = Kind("pause", datetime, transient=True)


def pause_or_refuse(records: Records, what: str, seconds: int, cause: Cause) -> None:
    """Lets one through, and then no other for so long."""
    last, now, pause = (
        records.read(_LAST_TIME.key(what)),
        records.clock(),
        timedelta(seconds=seconds),
    )
    is_due = last.value is None or last.value + pause <= now
    # A record expires on a whole second, so it is given one more.
    if not (is_due and records.write(last.replaced(now, now + pause + timedelta(seconds=1)))):
        raise Refusal(cause, headers={"Retry-After": str(seconds)})
