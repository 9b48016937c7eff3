"""The Lambda entry points. Only these modules read the environment."""

import gc
from typing import TypeVar

T = TypeVar("T")

# Imports make no garbage, yet collecting during them takes a tenth of a cold start.
gc.disable()


def loaded(handler: T) -> T:
    """Each entry point ends with this, which turns the garbage collector back on."""
    gc.freeze()
    gc.enable()
    return handler
