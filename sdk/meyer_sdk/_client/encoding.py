"""Encoding a call's arguments for a request's path, headers, query and body."""

import json
import string
from collections.abc import Mapping
from typing import Any, TypeAlias
from urllib.parse import quote
from uuid import UUID, uuid4

from ..wire.base import Input, Model

Fields: TypeAlias = Mapping[str, Any]


def path_segment(text: str) -> str:
    """Escapes any text for a URL's path, so that a bad id gets the referee's own error."""
    return quote(text.strip(), safe="", errors="replace").replace(".", "%2E") or "-"


def header_value(text: str) -> str:
    """Makes any text legal in a header. Nothing unescapes it, so legal characters are kept."""
    return quote(text.strip(), safe=string.punctuation, errors="replace") or "-"


def idempotency_header(key: UUID | None = None) -> dict[str, str]:
    return {"Idempotency-Key": str(key or uuid4())}


def without_none(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value is not None}


def json_body(body: Fields) -> bytes:
    return json.dumps(without_none(body), default=_to_json).encode()


def _to_json(value: object) -> object:
    if isinstance(value, Model):
        # Unset options and settings are not sent, or `change_table` would reset them to defaults.
        return value.model_dump(mode="json", exclude_unset=isinstance(value, Input))
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON")
