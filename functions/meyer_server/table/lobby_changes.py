"""Changing a lobby's options, settings and order."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final

from meyer_sdk import Settings
from meyer_sdk.events import AwayChanged, TableChanged

from ..games.ruleset import AnyRuleset
from ..refusal import Refusal, invalid
from ..texts.causes import Cause
from ..texts.fields import (
    BELOW_THOSE_SEATED,
    CANNOT_CHANGE,
    NEEDS_TURN_SECONDS,
    OTHER_GAMES_OPTION,
    OTHERS_HAVE_SAT,
)
from .draft import Draft
from .lobby import check_order
from .private_events import ConfigChanged
from .state import Table

MAX_CHANGES: Final = 100

# Players joined relying on these privacy settings, so they cannot change.
_FIXED: Final = ("spectators", "reveal")


def check_settings(settings: Settings) -> None:
    if settings.forfeit_after and not settings.turn_seconds:
        raise invalid("/settings/forfeit_after", NEEDS_TURN_SECONDS)


def check_options(rules: AnyRuleset, names: Iterable[str], *, within: str) -> None:
    if foreign := [name for name in names if name not in rules.options.model_fields]:
        errors = [(f"{within}/{name}", OTHER_GAMES_OPTION) for name in foreign]
        raise Refusal(Cause.INVALID_REQUEST, errors=errors)


def change(
    draft: Draft,
    caller: int,
    options: Mapping[str, Any],
    settings: Mapping[str, Any],
    order: Sequence[int] | None,
) -> None:
    """Applies the host's changes to a lobby. Anything not given keeps its value."""
    table = draft.table
    if table.status != "lobby":
        raise Refusal(Cause.TOO_LATE if table.turn else Cause.FINISHED)
    check_order(table, order)
    check_options(table.rules, options, within="/options")
    new = ConfigChanged(
        options={**table.config.options, **options},
        settings=_settings_with(table, caller, settings),
        order=list(order or table.order),
    )
    before = {**table.config.options, **dict(table.settings), "order": list(table.order)}
    after = {**new.options, **dict(new.settings), "order": new.order}
    if not (changed := [name for name in after if after[name] != before[name]]):
        return
    if table.changes >= MAX_CHANGES:
        raise Refusal(Cause.CHANGED_TOO_OFTEN)

    draft.record(new, TableChanged(seat=caller, changed=changed))
    if new.settings.forfeit_after:
        away = (seat for seat in table.order if table.players[seat].away)
        draft.record(*(AwayChanged(seat=seat, away=False) for seat in away))


def _settings_with(table: Table, host: int, changes: Mapping[str, Any]) -> Settings:
    settings = table.settings.model_copy(update=changes)
    for name in _FIXED:
        if getattr(settings, name) != getattr(table.settings, name):
            raise invalid(f"/settings/{name}", CANNOT_CHANGE)
    if settings.advice and not table.settings.advice and _others_have_agreed(table, host):
        raise invalid("/settings/advice", OTHERS_HAVE_SAT)
    if settings.max_players < len(table.order):
        raise invalid("/settings/max_players", BELOW_THOSE_SEATED)
    check_settings(settings)
    return settings


def _others_have_agreed(table: Table, host: int) -> bool:
    """Whether another person has sat down under these settings, here or earlier in the evening."""
    kept_seats = set(range(table.config.first_free_seat)) - table.players.keys()
    return bool(kept_seats) or not table.is_only_person(host)
