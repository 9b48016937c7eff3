"""Every format that a release has stored. `docs/storage.md` describes them."""

from collections.abc import Callable
from typing import Any, Final

from ..component import component
from . import dictionary_1, dictionary_2, dictionary_3


@component
class Format:
    dictionary: bytes
    upgrade: Callable[[dict[str, Any]], None] = lambda stored: None
    """Upgrades the previous format's JSON in place. A new field with a default needs no step."""


def _to_format_2(stored: dict[str, Any]) -> None:
    # Format 1 did not record when the play last changed, so assume that this version changed it.
    table = stored["table"]
    table["played"] = table["version"]
    table["rematches"] = int(table["rematch_id"] is not None)


FORMATS: Final = {
    1: Format(dictionary_1.DICTIONARY),
    2: Format(dictionary_2.DICTIONARY, _to_format_2),
    3: Format(dictionary_3.DICTIONARY),
}
