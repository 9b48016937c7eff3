"""The files that pin what is stored, one fact a line.

To pin the present formats, run `python -m tests.promises.schema`. When they are released, add their
lines from `sha256sum` to `schemas/released.sha256`.
"""

import re
import sys
from pathlib import Path

from pydantic.json_schema import GenerateJsonSchema

PINS = Path(__file__).with_name("schemas")
RELEASED = {
    PINS / name: digest
    for digest, name in map(str.split, (PINS / "released.sha256").read_text().splitlines())
}
FIELD = re.compile(r"(?P<name>\S+): (?P<shape>.+?)(?: = (?P<default>.+))?")


def facts_in(pin):
    return set(pin.read_text("utf-8").splitlines())


def write_pin(pin, facts):
    if pin not in RELEASED:
        pin.write_text("".join(f"{fact}\n" for fact in sorted(facts)), encoding="utf-8")
    elif facts != facts_in(pin):
        sys.exit(f"{pin.name} is released. To change what is stored, raise the format.")


def json_schema(reader):
    """Under the stored names, which are the aliases, and with every default."""
    return reader.json_schema(by_alias=True, schema_generator=_WithFactories)


class _WithFactories(GenerateJsonSchema):
    def get_default_value(self, schema):
        factory = schema.get("default_factory")
        return factory() if factory else super().get_default_value(schema)
