"""Refuses a request that the game's status does not allow."""

from meyer_sdk import Status

from ..refusal import Refusal
from ..texts.causes import Cause
from .state import Table


def require_status(table: Table, *allowed: Status) -> None:
    if table.status in allowed:
        return
    if table.status == "finished":
        raise Refusal(Cause.FINISHED)
    if "finished" in allowed:
        raise Refusal(Cause.NOT_OVER)
    raise Refusal(Cause.NOT_STARTED if table.status == "lobby" else Cause.ALREADY_STARTED)
