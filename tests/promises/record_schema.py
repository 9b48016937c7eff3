"""What each kind of record stores, one fact a line.

A field is named by its path in the JSON, with `[]` for a list's items and `{}` for a map's values.
No Python name is part of a fact.
"""

import json

from tests.promises.kinds import kinds
from tests.promises.pins import FIELD, PINS, json_schema


def pin_of(kind, number):
    return PINS / "records" / f"{kind}-{number}.txt"


def schemas():
    """The facts of today's kinds, by the file that must hold them."""
    return {
        pin_of(name, kind.format): {
            f"{name} is {'transient' if kind.transient else 'lasting'}",
            *facts_of(name, json_schema(kind.reader)),
        }
        for name, kind in kinds().items()
    }


def facts_of(kind, root):
    facts = set()

    def add(path, shape):
        default = f" = {json.dumps(shape['default'])}" if "default" in shape else ""
        facts.add(f"{path}: {spelled(path, shape)}{default}")

    def spelled(path, shape):
        match shape:
            case {"$ref": reference}:
                return spelled(path, root["$defs"][reference.rpartition("/")[2]])
            case {"properties": fields}:
                for field, each in fields.items():
                    add(f"{path}.{field}", each)
                return f"object({', '.join(sorted(fields))})"
            case {"enum": values}:
                return " | ".join(sorted(map(json.dumps, values)))
            case {"const": value}:
                return json.dumps(value)
            case {"anyOf": shapes} | {"oneOf": shapes}:
                return " | ".join(sorted(spelled(path, each) for each in shapes))
            case {"prefixItems": shapes}:
                return f"({', '.join(spelled(f'{path}[]', each) for each in shapes)})"
            case {"items": item}:
                return f"[{spelled(f'{path}[]', item)}]"
            case {"additionalProperties": dict(value)}:
                return f"{{{spelled(f'{path}{{}}', value)}}}"
        return shape.get("format") or shape["type"]

    add(kind, root)
    return facts


def never_shown(kind, values, pin):
    """The pinned fields that none of these records, given as raw JSON, has off its default.

    Where there is no default, null, 0, false and empty count as one.
    """
    fields = {field["name"]: field for field in map(FIELD.fullmatch, pin) if field}

    def shown(path, value):
        default = fields[path]["default"] if path in fields else None
        if value != json.loads(default) if default else value:
            yield path
        if isinstance(value, list):
            for each in value:
                yield from shown(f"{path}[]", each)
        elif isinstance(value, dict):
            for key, each in value.items():
                yield from shown(
                    f"{path}.{key}" if f"{path}.{key}" in fields else path + "{}", each
                )

    return fields.keys() - {path for value in values for path in shown(kind, value)}
