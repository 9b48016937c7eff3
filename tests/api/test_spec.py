import keyword

import yaml
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from spec.document import SPEC_FILE, render

SPEC = yaml.load(SPEC_FILE.read_text("utf-8"), yaml.CSafeLoader)
# Those of TypeScript, Swift and Kotlin that a field here could plausibly be named.
KEYWORDS = {
    *keyword.kwlist,
    "case",
    "default",
    "do",
    "enum",
    "fun",
    "init",
    "internal",
    "let",
    "new",
    "null",
    "object",
    "operator",
    "private",
    "protocol",
    "public",
    "repeat",
    "self",
    "static",
    "super",
    "switch",
    "this",
    "throw",
    "val",
    "var",
    "when",
    "where",
}


def test_the_spec_is_fresh():
    assert SPEC_FILE.read_text("utf-8") == render(), "run ./scripts/openapi"


def test_the_spec_is_valid():
    validate(SPEC)


def test_every_body_has_an_example_that_fits_its_schema():
    for operation in (op for methods in SPEC["paths"].values() for op in methods.values()):
        for part in (operation.get("requestBody", {}), *operation["responses"].values()):
            for content in part.get("content", {}).values():
                named = [
                    SPEC["components"]["examples"][name]["value"]
                    for name in content.get("examples", {})
                ]
                validator = Draft202012Validator(
                    content["schema"] | {"components": SPEC["components"]}
                )
                for example in named or [content["example"]]:
                    validator.validate(example)


def test_no_field_is_named_for_a_keyword():
    fields = {
        name
        for schema in SPEC["components"]["schemas"].values()
        for name in schema.get("properties", {})
    }
    assert "legal_moves" in fields
    assert not fields & KEYWORDS
