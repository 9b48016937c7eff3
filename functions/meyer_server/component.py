"""Declaring a component: a class whose fields are the collaborators that it is wired with."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def component(cls: type[T]) -> type[T]:
    """Makes a dataclass that only mypy treats as frozen, and that has no `__eq__` or `__repr__`.

    A frozen dataclass compiles six methods at every cold start, and this compiles one.
    """
    return dataclass(eq=False, repr=False)(cls)
