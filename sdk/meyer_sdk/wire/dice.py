"""What the two dice games have in common."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from .base import Input, Model

Die: TypeAlias = Annotated[int, Field(ge=1, le=6)]


class Lift(Model):
    """Doubt the standing call or bid. Everyone sees the dice."""

    type: Literal["lift"] = "lift"


class DiceScript(Input):
    """Dice chosen beforehand, for tests. Chance takes over where they end."""

    dice: list[Die] = Field(
        max_length=1000,
        description="Two for each Meyer throw; in Snyd, each hand in the order of play.",
    )
