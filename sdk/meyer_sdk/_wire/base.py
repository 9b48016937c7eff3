"""The base of every wire model, and how values newer than this SDK are let through."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Final, get_args

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler, model_validator
from pydantic_core import CoreSchema, core_schema
from pydantic_core.core_schema import ValidationInfo, ValidatorFunctionWrapHandler

KNOWN_ONLY: Final = object()
"""The validation context in which the server reads a request: nothing unknown is let through."""


class Model(BaseModel):
    """Immutable. Fields newer than this SDK are kept in `model_extra`."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)


class Input(Model):
    """A model that clients write. A null counts as a field left out."""

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: object) -> object:
        if isinstance(data, dict) and None in data.values():
            return {k: v for k, v in data.items() if v is not None or k not in cls.model_fields}
        return data


class BaseEvent(Model):
    """Something that happened in a game."""

    type: str
    # Rules know no clock or language, so the table fills these three in.
    version: int = Field(default=0, description="The version of the game that this is part of.")
    at: datetime = datetime(1970, 1, 1, tzinfo=UTC)
    text: str = Field(default="", description="One sentence for this viewer.")


@dataclass(frozen=True)
class OpenEnum:
    """Marks a `Literal` that may gain values. A newer one is handed over as it came."""

    name: str

    def __get_pydantic_core_schema__(self, source: Any, _: GetCoreSchemaHandler) -> CoreSchema:
        def read(value: object, known: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
            return (
                value if isinstance(value, str) and info.context is not KNOWN_ONLY else known(value)
            )

        values = core_schema.literal_schema(list(get_args(source)))
        return core_schema.with_info_wrap_validator_function(read, values, ref=self.name)


@dataclass(frozen=True)
class OpenUnion:
    """Marks a tagged union that may gain members. The member `unknown` takes any newer tag.

    The tag alone chooses, so a malformed known member is an error and never passes as unknown.
    """

    name: str
    tag: str
    unknown: type[Model]

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        members = {
            model.model_fields[self.tag].default: handler.generate_schema(model)
            for model in get_args(source)
            if model is not self.unknown
        }

        def read(value: object, known: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
            if isinstance(value, dict) and info.context is not KNOWN_ONLY:
                tag = value.get(self.tag)
                if isinstance(tag, str) and tag not in members:
                    return self.unknown.model_validate(value)
            return value if isinstance(value, self.unknown) else known(value)

        return core_schema.with_info_wrap_validator_function(
            read,
            core_schema.tagged_union_schema(members, self.tag),
            serialization=core_schema.simple_ser_schema("any"),
            ref=self.name,
        )
