"""The list of actions that clients draw from."""

from collections.abc import Callable
from typing import Final, TypeAlias

from ..client import Client

Action: TypeAlias = Callable[[Client], object]

ACTIONS: Final[dict[Action, float]] = {}


def action(weight: float) -> Callable[[Action], Action]:
    """Has clients do this, so often beside the other actions."""

    def add(function: Action) -> Action:
        ACTIONS[function] = weight
        return function

    return add
