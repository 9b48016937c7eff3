"""What a format of the log stores, one fact a line.

To pin the present formats of the log and of the records, run `python -m tests.promises.schema`.
"""

import json
import re
from hashlib import sha256

from tests.promises import record_schema
from tests.promises.codec import DICTIONARIES, FORMAT, readers
from tests.promises.pins import FIELD, PINS, facts_in, json_schema, write_pin

FORMATS = sorted(int(pin.stem.removeprefix("format-")) for pin in PINS.glob("format-*"))


def pin_of(number):
    return PINS / f"format-{number}.txt"


def pinned(number):
    return facts_in(pin_of(number))


def dictionary_fact(number):
    return f"dictionary {sha256(DICTIONARIES[number]).hexdigest()}"


def schema():
    facts = {dictionary_fact(FORMAT)}
    for ruleset, reader in readers().items():
        facts |= facts_of(ruleset, json_schema(reader))
    return facts


def _pinned_type_names():
    """What the pins call each field's type. A class's name is not stored, so it may change."""
    fields = (FIELD.fullmatch(fact) for number in FORMATS for fact in pinned(number))
    names = ((f["name"], re.search(r'(?<!")\b[A-Z]\w+', f["shape"])) for f in fields if f)
    return {field: name[0] for field, name in names if name}


def facts_of(ruleset, root):
    """An event is named by its type, and a game's state by its ruleset."""
    facts, type_names, types = {f"Play may be {ruleset}"}, _pinned_type_names(), {}

    def target(shape):
        return root["$defs"][shape["$ref"].rpartition("/")[2]]

    def add_type(name, its_facts):
        assert types.setdefault(name, its_facts) == its_facts, f"two types are pinned as {name}"
        facts.update(its_facts)
        return name

    def field_fact(field, shape):
        if field == "Table.play":
            add_model(ruleset, target(shape["anyOf"][0]))
            return "Table.play: Play | null = null"
        default = f" = {json.dumps(shape['default'])}" if "default" in shape else ""
        return f"{field}: {spelled(shape, type_names.get(field))}{default}"

    def add_model(name, model, tag=None):
        fields = model["properties"].items()
        return add_type(name, {field_fact(f"{name}.{f}", shape) for f, shape in fields if f != tag})

    def spelled(shape, name):
        match shape:
            case {"$ref": reference}:
                return spelled(target(shape), name or reference.rpartition("/")[2])
            case {"discriminator": {"propertyName": "type", "mapping": events}}:
                for tag, reference in events.items():
                    facts.add(f"Event may be {add_model(tag, target({'$ref': reference}), 'type')}")
                return "Event"
            case {"properties": _}:
                return add_model(name, shape)
            case {"enum": values} if name:
                return add_type(name, {f"{name} may be {value}" for value in values})
            case {"enum": values}:
                return " | ".join(map(json.dumps, values))
            case {"const": value}:
                return json.dumps(value)
            case {"anyOf": shapes}:
                return " | ".join(spelled(each, name) for each in shapes)
            case {"prefixItems": shapes}:
                return f"({', '.join(spelled(each, name) for each in shapes)})"
            case {"items": item}:
                return f"[{spelled(item, name)}]"
            case {"additionalProperties": dict(value)}:
                return f"{{{spelled(value, name)}}}"
        return shape.get("format") or shape["type"]

    add_model("Commit", root)
    return facts


def shown_by(commits, pin):
    """The facts of a pin that occur in these versions, given as raw JSON.

    A field counts if it differs from its default, or has none and is not null, 0, false or empty.
    """
    fields = {field["name"]: field for field in map(FIELD.fullmatch, pin) if field}

    def shown(value, shape, ruleset):
        shape = shape.removesuffix(" | null")
        if value is None or shape == "object":
            return
        if shape[0] in "[{":
            for each in value.values() if shape[0] == "{" else value:
                yield from shown(each, shape[1:-1], ruleset)
        elif shape in ("Event", "Play"):
            kind = value["type"] if shape == "Event" else ruleset
            yield f"{shape} may be {kind}"
            yield from shown({k: v for k, v in value.items() if k != "type"}, kind, ruleset)
        elif isinstance(value, dict):
            for key, each in value.items():
                field = fields[f"{shape}.{key}"]
                if each != json.loads(field["default"]) if field["default"] else each:
                    yield field.string
                yield from shown(each, field["shape"], ruleset)
        else:
            yield f"{shape} may be {value}"

    return pin & {
        fact
        for commit in commits
        for fact in shown(commit, "Commit", commit["table"]["charter"]["ruleset"])
    }


if __name__ == "__main__":
    for pin, facts in {pin_of(FORMAT): schema(), **record_schema.schemas()}.items():
        write_pin(pin, facts)
