"""The base of every wire model, and how values newer than this SDK are let through."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import cached_property, reduce
from operator import or_
from typing import Annotated, Any, Final, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    TypeAdapter,
    model_validator,
)
from pydantic_core import CoreSchema, PydanticCustomError, core_schema
from pydantic_core.core_schema import ValidationInfo, ValidatorFunctionWrapHandler

KNOWN_ONLY: Final = object()
"""The validation context for the server's requests: unknown values are errors, not kept."""


class Model(BaseModel):
    """Immutable. Fields newer than this SDK are kept in `model_extra`."""

    # Building each model on first use shortens the server's cold start. It needs pydantic 2.14,
    # which can dump a model that was only ever validated as part of another.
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
    # The server's table fills in these three, because the rules have no clock or language.
    version: int = Field(default=0, description="The version of the game that this is part of.")
    at: datetime = datetime(1970, 1, 1, tzinfo=UTC)
    text: str = Field(default="", description="What happened, in words for this viewer.")


@dataclass(frozen=True)
class OpenEnum:
    """Marks a `Literal` that may gain values. An unknown one is kept as a plain string."""

    name: str

    def __get_pydantic_core_schema__(self, source: Any, _: GetCoreSchemaHandler) -> CoreSchema:
        def read(value: object, known: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
            return (
                value if isinstance(value, str) and info.context is not KNOWN_ONLY else known(value)
            )

        values = core_schema.literal_schema(list(get_args(source)))
        return core_schema.with_info_wrap_validator_function(read, values, ref=self.name)


@dataclass(frozen=True)
class OpenRange:
    """Marks limits that are checked only in requests, since a later release may widen them."""

    least: int
    most: int

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        def check(value: float, info: ValidationInfo) -> float:
            if info.context is KNOWN_ONLY and not self.least <= value <= self.most:
                raise PydanticCustomError("out_of_range", "Input is out of range", asdict(self))
            return value

        return core_schema.with_info_after_validator_function(check, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return handler(schema) | {"minimum": self.least, "maximum": self.most}


@dataclass(frozen=True)
class OpenUnion:
    """Marks a tagged union that may gain members. The member `unknown` takes any newer tag.

    The tag alone chooses, so a malformed known member is an error and never passes as unknown.
    """

    name: str
    tag: str
    unknown: type[Model]

    def __get_pydantic_core_schema__(self, source: Any, _: GetCoreSchemaHandler) -> CoreSchema:
        members = tuple(model for model in get_args(source) if model is not self.unknown)
        reader = _UnionReader(self, members)
        return core_schema.with_info_plain_validator_function(
            reader,
            serialization=core_schema.simple_ser_schema("any"),
            metadata={"pydantic_js_functions": [reader.json_schema]},
            ref=self.name,
        )


class _UnionReader:
    """Validates an `OpenUnion`. It builds the members' schemas on first use, for a faster start."""

    def __init__(self, union: OpenUnion, members: tuple[type[Model], ...]) -> None:
        self._union = union
        self._members = members
        self._models = {*members, union.unknown}
        self._tags = {model.model_fields[union.tag].default for model in members}

    @cached_property
    def known(self) -> TypeAdapter[Any]:
        tagged: Any = Annotated[reduce(or_, self._members), Field(discriminator=self._union.tag)]
        return TypeAdapter(tagged)

    def json_schema(self, _: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return handler(self.known.core_schema)

    def __call__(self, value: object, info: ValidationInfo) -> Any:
        if type(value) in self._models:
            return value
        if info.context is KNOWN_ONLY:
            return self.known.validate_python(
                value, strict=True, extra="forbid", context=KNOWN_ONLY
            )
        tag = value.get(self._union.tag) if isinstance(value, dict) else None
        if isinstance(tag, str) and tag not in self._tags:
            return self._union.unknown.model_validate(value)
        return self.known.validate_python(value)
