"""Refuses what a request says in a place that its route does not read.

Passing over it would answer with a success, and do something else than was asked.
"""

import re
from collections.abc import Iterable, Set
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from ..refusal import Refusal, invalid
from ..texts.causes import Cause
from ..texts.fields import BELONGS_IN_BODY, BELONGS_IN_HEADER, BELONGS_IN_QUERY, TAKES_NO_BODY
from ..texts.language import Phrase
from .parsing import MAX_ERRORS, pointer_to, read_json


def check_no_body(body: bytes, query_shape: Any) -> None:
    """For a route that takes none. Clients send `{}` or `null` for that, under any media type."""
    try:
        data = read_json(body)
    except Refusal:
        raise invalid("", TAKES_NO_BODY) from None
    if data in ({}, None):
        return
    if query_shape and isinstance(data, dict):
        _refuse(data, _fields_of(query_shape), BELONGS_IN_QUERY)
    raise invalid("", TAKES_NO_BODY)


def check_no_query(names: Iterable[str], body_shape: Any, takes_key: bool) -> None:
    """For a route that takes none. Other names than its own are let by, as they defeat caches."""
    if body_shape:
        _refuse(names, _fields_of(body_shape), BELONGS_IN_BODY)
    if takes_key:
        _refuse(names, {_stem("Idempotency-Key")}, BELONGS_IN_HEADER)


def _refuse(names: Iterable[str], stems: Set[str], why: Phrase) -> None:
    if errors := [(pointer_to(name), why) for name in names if _stem(name) in stems]:
        raise Refusal(Cause.INVALID_REQUEST, errors=errors[:MAX_ERRORS])


@cache
def _fields_of(shape: Any) -> Set[str]:
    """The stems of a shape's fields, at any depth."""
    schema = TypeAdapter(shape).json_schema()
    models = (schema, *schema.get("$defs", {}).values())
    return {_stem(name) for model in models for name in model.get("properties", ())}


def _stem(name: str) -> str:
    """Reads `firstSeat` as `first_seat`, and `options.lives` or `options[lives]` as `options`."""
    return re.sub(r"[-_]|[.\[].*", "", name).lower()
