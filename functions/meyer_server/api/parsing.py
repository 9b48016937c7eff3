"""From a request's bytes to a model, or to the problem that names what is wrong."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Final, NoReturn

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from meyer_sdk.wire.base import KNOWN_ONLY

from ..refusal import Refusal
from ..texts.causes import Cause
from ..texts.fields import complaint, look_at

BODY_BYTES: Final = 16 * 1024

_MOST_ERRORS: Final = 20
_JSON_MEDIA_TYPE: Final = re.compile(r"\s*application/([\w.-]+\+)?json\s*(;|$)", re.IGNORECASE)
_TAGS: Final = ("type", "ruleset", "action")


def check_size(body: bytes) -> None:
    if len(body) > BODY_BYTES:
        raise Refusal(Cause.TOO_LARGE)


def read_json(body: bytes, content_type: str | None = None) -> Any:
    if not body.strip():
        return {}
    if content_type and not _JSON_MEDIA_TYPE.match(content_type):
        raise Refusal(Cause.NOT_JSON_MEDIA_TYPE)
    try:
        data = _DECODER.decode(body.decode("utf-8-sig"))
        if b"\\u" in body:
            json.dumps(data, ensure_ascii=False).encode()  # Finds half of a surrogate pair.
    except UnicodeError:
        raise Refusal(Cause.NOT_UTF8) from None
    except json.JSONDecodeError as error:
        raise Refusal(Cause.NOT_JSON, errors=[("", look_at(error.lineno, error.colno))]) from None
    except (ValueError, RecursionError):
        raise Refusal(Cause.NOT_JSON) from None
    return data


def validate(shape: Any, data: Any, *, from_text: bool = False, within: str = "") -> Any:
    """Parses `data`, which lies at the pointer `within`. Only a query (`from_text`) is coerced."""
    try:
        return _adapter(shape).validate_python(
            data, strict=not from_text, extra="forbid", context=KNOWN_ONLY
        )
    except ValidationError as invalid:
        errors = [
            (within + "".join(_pointer(data, e)), complaint(e["type"], e.get("ctx", {})))
            for e in invalid.errors()[:_MOST_ERRORS]
        ]
        raise Refusal(Cause.INVALID_REQUEST, errors=errors) from None


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _pointer(data: Any, error: ErrorDetails) -> Iterator[str]:
    steps = list(error["loc"])
    if error["type"].startswith("union_tag"):
        steps.append(error["ctx"]["discriminator"].strip("'"))
    for left, step in zip(range(len(steps) - 1, -1, -1), steps, strict=True):
        # Pydantic lists the chosen member of a union as a step, though the data has no such level.
        if left and isinstance(data, dict) and step in (data.get(tag) for tag in _TAGS):
            data = {key: value for key, value in data.items() if key not in _TAGS}
            continue
        yield "/" + str(step).replace("~", "~0").replace("/", "~1")
        data = data.get(step) if isinstance(data, dict) else None


def _each_field_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise Refusal(Cause.REPEATED_FIELD)
    return fields


def _whole_if_it_is(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _not_json(constant: str) -> NoReturn:
    raise ValueError(constant)


_DECODER: Final = json.JSONDecoder(
    object_pairs_hook=_each_field_once, parse_float=_whole_if_it_is, parse_constant=_not_json
)
