"""All that the tests of records take from the server: its kinds of record."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import NamedTuple

from pydantic import TypeAdapter

import meyer_server
from meyer_server.store.kinds import Kind


class StoredKind(NamedTuple):
    format: int
    transient: bool
    reader: TypeAdapter


@cache
def kinds():
    """By stored name. Every module is searched, so that a new kind cannot be forgotten."""
    names = (
        module.name for module in pkgutil.walk_packages(meyer_server.__path__, "meyer_server.")
    )
    # Importing a Lambda entry point needs a stack's environment.
    modules = (import_module(name) for name in names if ".handlers." not in name)
    found = {id(v): v for module in modules for v in vars(module).values() if isinstance(v, Kind)}
    by_name = {kind.name: _described(kind) for kind in found.values()}
    assert len(by_name) == len(found), "two kinds have the same name"
    return by_name


def _described(kind):
    return StoredKind(kind.format, kind.transient, kind.reader)
