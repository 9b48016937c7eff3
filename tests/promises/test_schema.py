"""Any change to what is stored takes a new format number. A change to a Python name does not."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated

import pytest
from pydantic import Field, TypeAdapter

from tests.promises import record_schema
from tests.promises.codec import FORMAT, readers
from tests.promises.kinds import kinds
from tests.promises.pins import PINS, RELEASED, facts_in, json_schema
from tests.promises.schema import FORMATS, dictionary_fact, facts_of, pin_of, pinned, schema

HOW = "if it is meant, raise the format unless it is unreleased; python -m tests.promises.schema"


def test_the_log_stores_what_its_present_format_pins():
    assert schema() == pinned(FORMAT), HOW


def test_each_kind_of_record_stores_what_its_present_format_pins():
    for pin, facts in record_schema.schemas().items():
        assert pin.exists(), HOW
        assert facts == facts_in(pin), HOW


def test_a_released_pin_never_changes():
    assert {pin: sha256(pin.read_bytes()).hexdigest() for pin in RELEASED} == RELEASED


def test_every_pinned_format_is_still_read_and_all_but_the_newest_are_released():
    newest = {pin_of(FORMAT), *record_schema.schemas()}
    older = {pin_of(number) for number in range(1, FORMAT)} | {
        record_schema.pin_of(name, number)
        for name, kind in kinds().items()
        for number in range(1, kind.format)
    }
    assert set(PINS.rglob("*.txt")) == newest | older
    assert older <= RELEASED.keys()


@pytest.mark.parametrize("number", FORMATS)
def test_a_format_of_the_log_keeps_its_dictionary(number):
    assert dictionary_fact(number) in pinned(number)


def test_renaming_every_class_changes_no_fact_of_the_log():
    root = json_schema(readers()["meyer"])
    renamed = json.loads(json.dumps(root).replace("#/$defs/", "#/$defs/New"))
    renamed["$defs"] = {f"New{name}": s | {"title": "New"} for name, s in renamed["$defs"].items()}
    assert facts_of("meyer", renamed) == facts_of("meyer", root)


def test_a_record_is_pinned_by_its_stored_names_and_defaults():
    @dataclass
    class Old:
        sign_outs: int = 0

    @dataclass
    class Aliased:
        epoch: Annotated[int, Field(alias="sign_outs")] = 0

    @dataclass
    class Renamed:
        epoch: int = 0

    @dataclass
    class OtherDefault:
        sign_outs: int = 1

    def facts(shape):
        return record_schema.facts_of("kind", json_schema(TypeAdapter(list[shape])))

    assert facts(Renamed) != facts(Old) == facts(Aliased) != facts(OtherDefault)
