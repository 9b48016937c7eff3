"""Everything that a program can be written against, one fact a line.

To add to it, run `python -m tests.promises.surface`. It never takes a line away.
"""

import inspect
import pkgutil
import re
import sys
from argparse import ArgumentParser, _SubParsersAction
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path

from pydantic import BaseModel

from meyer_sdk import wire
from meyer_server.cli.main import parser
from meyer_server.games import RULESETS
from tests.promises.compatibility import breaks
from tests.support.spec import SPEC

PINNED = Path(__file__).with_name("surface.txt")
MODULES = [
    "meyer_sdk",
    "meyer_sdk.events",
    *(f"meyer_sdk.{ruleset}" for ruleset in RULESETS),
    "meyer_server.arena",
    "meyer_server.testing",
]


def pinned():
    return set(PINNED.read_text("utf-8").splitlines())


def surface():
    return {*_python(), *_wire_models(SPEC), *_http(SPEC), *_flags(parser())}


def extend_pin():
    today = surface()
    if broken := breaks(pinned(), today, SPEC):
        sys.exit("\n".join(["These would break a released program:", *sorted(broken)]))
    PINNED.write_text("\n".join(sorted(pinned() | today)) + "\n", encoding="utf-8")


def _python():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.isclass(thing):
                yield from _class(path, thing)
            else:
                yield _member(path, thing)


def _wire_models(spec):
    """Where each of the API's schemas is imported from. The spec's own lines pin the fields.

    The rest of `meyer_sdk.wire` is plumbing that the server shares, and is no promise.
    """
    for found in pkgutil.iter_modules(wire.__path__, f"{wire.__name__}."):
        for name, thing in inspect.getmembers(import_module(found.name), inspect.isclass):
            if thing.__module__ == found.name and name in spec["components"]["schemas"]:
                yield f"{found.name}.{name}"


def _class(path, cls):
    if issubclass(cls, BaseModel):
        yield from (f"{path}.{field}" for field in cls.model_fields)
    elif issubclass(cls, Exception):
        yield from (f"{path} is a {base.__name__}" for base in cls.__mro__[1:-2])
        yield from (f"{path}.{field}" for field in inspect.get_annotations(cls))
    else:
        # A handle or a result is only ever handed out, so its constructor is no promise.
        made_by_users = [] if path.endswith("Handle") or is_dataclass(cls) else ["__init__"]
        if is_dataclass(cls):
            yield from (f"{path}.{field.name}" for field in fields(cls))
        for name in [*made_by_users, *(name for name in dir(cls) if not name.startswith("_"))]:
            yield _member(f"{path}.{name}", getattr(cls, name))


def _member(path, thing):
    if not inspect.isfunction(thing):
        return path
    parameters = [
        p.replace(annotation=p.empty) for p in inspect.signature(thing).parameters.values()
    ]
    return f"{'async ' * inspect.iscoroutinefunction(thing)}{path}{inspect.Signature(parameters)}"


def _http(spec):
    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            success = min(operation["responses"])
            yield f"{route} is {operation['operationId']}, and answers {success}"
            # A generated client puts the call in a class that is named after its tag.
            yield from (f"{route} is under {tag}" for tag in operation["tags"])
            queries = (p for p in operation["parameters"] if p.get("in") == "query")
            yield from (f"{route}?{query['name']}" for query in queries)
    for name, schema in spec["components"]["schemas"].items():
        yield from (f"schema {name} may be {value}" for value in _values(schema))
        for field, shape in schema.get("properties", {}).items():
            optional = "" if field in schema.get("required", ()) else "?"
            default = "" if shape.get("default") is None else f" = {shape['default']}"
            yield f"schema {name}.{field}{optional}: {_type(shape)}{default}"


def _values(schema):
    return schema.get("enum") or schema.get("discriminator", {}).get("mapping", ())


def _type(shape):
    if "anyOf" in shape:
        return " | ".join(map(_type, shape["anyOf"]))
    if "items" in shape:
        return f"[{_type(shape['items'])}]"
    return re.sub(".*/", "", shape.get("$ref") or shape.get("const") or shape["type"])


def _flags(command: ArgumentParser):
    for action in command._actions:
        if isinstance(action, _SubParsersAction):
            for subcommand in action.choices.values():
                yield from _flags(subcommand)
        else:
            yield f"{command.prog} {(action.option_strings or [action.dest])[-1]}"


if __name__ == "__main__":
    extend_pin()
