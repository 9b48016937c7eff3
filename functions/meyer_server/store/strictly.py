"""Reading what is stored. What this release does not know is never passed on, and never dropped."""

from typing import Any, Final, TypeVar

from pydantic import TypeAdapter, ValidationError

from meyer_sdk.wire.base import KNOWN_ONLY

from .failures import NewerFormat

T = TypeVar("T")

# By pydantic's error type. Any other error means corrupt data, not a newer release.
_NEWER: Final = {
    "extra_forbidden": "a field",
    "unexpected_keyword_argument": "a field",
    "union_tag_invalid": "a type",
    "literal_error": "a value",
    "out_of_range": "a wider limit",
}


def read_strictly(shape: TypeAdapter[T], stored: Any, what: str) -> T:
    try:
        return shape.validate_python(stored, extra="forbid", context=KNOWN_ONLY)
    except ValidationError as invalid:
        for error in invalid.errors():
            if needs := _NEWER.get(error["type"]):
                # Only the end of the path is named: an earlier key may be a hidden card.
                raise NewerFormat(what, f"{needs} at {error['loc'][-1]}") from None
        raise
