"""Meyer: two dice under one cup, and a number of lives each."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError

from .events import FirstSeatDrawn, PlayersOut, RoundStarted
from .wire.base import KNOWN_ONLY, BaseEvent, Input, Model, OpenEnum, OpenRange, OpenUnion
from .wire.dice import DiceScript, Die, Lift
from .wire.table import BaseGame, MoveEvent, NoneInLobby, UnknownMove

__all__ = [
    "Call",
    "CallMade",
    "CupLifted",
    "CupPassed",
    "DiceRolled",
    "DiceScript",
    "LifeLost",
    "Lift",
    "MeyerEvent",
    "MeyerGame",
    "MeyerLift",
    "MeyerMove",
    "MeyerOptions",
    "MeyerSeat",
    "MeyerState",
    "Pass",
    "Ranking",
    "Roll",
    "RollBlind",
    "StandingCall",
    "Throw",
    "ToastRaised",
]


class MeyerOptions(Input):
    """The house rules of Meyer."""

    lives: Annotated[int, OpenRange(1, 10)] = 6
    meyer_costs_two: bool = True
    lille_meyer: bool = True
    reversed_pairs: bool = False
    on_32: Annotated[Literal["plain", "rethrow", "toast"], OpenEnum("On32")] = "plain"
    free_order: bool = False
    blind_roll: bool = False
    must_raise: bool = False
    opener: Annotated[Literal["lifter", "loser"], OpenEnum("Opener")] = "lifter"
    until: Annotated[Literal["one_is_left", "first_is_out"], OpenEnum("Until")] = "one_is_left"


class Roll(Model):
    """Throw two fresh dice and look at them. A call must follow."""

    type: Literal["roll"] = "roll"


class Call(Model):
    """Say what you threw: the truth, higher or lower."""

    type: Literal["call"] = "call"
    value: int = Field(
        description="Two dice read as a number, such as 53. Meyer is 21.",
        json_schema_extra={"minimum": 11, "maximum": 66},
    )

    @field_validator("value")
    @classmethod
    def _is_two_dice(cls, value: int, info: ValidationInfo) -> int:
        is_throw = 11 <= value <= 66 and 1 <= value % 10 <= 6 and value != 12
        if info.context is KNOWN_ONLY and not is_throw:
            raise PydanticCustomError("not_a_throw", "Input should be a throw, such as 53 or 21")
        return value


class Pass(Model):
    """Hand the cup on unseen, and answer for the call yourself."""

    type: Literal["pass"] = "pass"


class RollBlind(Model):
    """Throw again without looking, and hand the cup on with the lowest call allowed."""

    type: Literal["roll_blind"] = "roll_blind"


MeyerMove: TypeAlias = Roll | Call | Pass | Lift | RollBlind | UnknownMove


class StandingCall(Model):
    """What is said to be in the cup."""

    value: int
    seat: int = Field(description="Who answers for it.")


class MeyerLift(Model):
    """The whole reckoning of a lift."""

    round: int
    call: StandingCall
    lifter: int
    dice: list[Die]
    value: int
    wrong: int = Field(description="The seat that lost the lift.")
    lives_lost: int
    thrown_by: int | None = Field(
        default=None,
        description="Who threw the dice. If that is not the call's `seat`, the cup was passed. "
        "Null in a lift that release 1.0 stored.",
    )
    blind: bool = Field(default=False, description="Whether they were rolled blind.")


class MeyerSeat(Model):
    """One player's standing."""

    seat: int
    lives: int
    out: bool


class MeyerState(Model):
    """The table, as one viewer sees it."""

    round: int
    seats: list[MeyerSeat] = Field(description="In the order of play.")
    call: StandingCall | None
    previous_call: int | None = Field(
        description="The call that the standing one was made against, which a pass leaves as it "
        "is. Null: the standing call opened the round, or there is none."
    )
    thrown_by: int | None = Field(description="Who threw what is in the cup. Null: it is empty.")
    blind: bool = Field(description="Whether nobody has seen what is in the cup.")
    dice: list[Die] | None = Field(description="What is in the cup, if the viewer has seen it.")
    value: int | None = Field(description="Those dice as a throw, such as 53.")
    last_lift: MeyerLift | None


class MeyerGame(BaseGame):
    """A game of Meyer, as one viewer sees it."""

    ruleset: Literal["meyer"] = "meyer"
    options: MeyerOptions
    state: MeyerState | NoneInLobby
    legal_moves: list[Annotated[MeyerMove, OpenUnion("MeyerMove", "type", UnknownMove)]]


class Throw(Model):
    """Something that can be called."""

    value: int
    name: str
    ways_at_least: int = Field(description="Of the 36 throws, how many are this or better.")


class Ranking(Model):
    """What can be called under some options."""

    throws: list[Throw] = Field(description="Best first.")


class DiceRolled(MoveEvent):
    """Two dice were thrown under the cup."""

    type: Literal["dice_rolled"] = "dice_rolled"
    seat: int
    dice: list[Die] | None
    value: int | None
    blind: bool = Field(description="Not even the roller saw them.")
    shown: bool = Field(description="Everyone saw them: a 32 that gives a rethrow or a toast.")


class ToastRaised(MoveEvent):
    """A 32 ended the round with a fællesskål."""

    type: Literal["toast_raised"] = "toast_raised"
    seat: int


class CallMade(MoveEvent):
    """The cup went on with a new call."""

    type: Literal["call_made"] = "call_made"
    seat: int
    value: int


class CupPassed(MoveEvent):
    """The cup went on unseen, with the same call."""

    type: Literal["cup_passed"] = "cup_passed"
    seat: int
    value: int


class CupLifted(MoveEvent):
    """The cup was lifted."""

    type: Literal["cup_lifted"] = "cup_lifted"
    lift: MeyerLift

    @property
    def _mover(self) -> int:
        return self.lift.lifter


class LifeLost(BaseEvent):
    """The loser of a lift paid for it."""

    type: Literal["life_lost"] = "life_lost"
    seat: int
    count: int
    lives: int = Field(description="How many are left.")


MeyerEvent: TypeAlias = (
    FirstSeatDrawn
    | RoundStarted
    | DiceRolled
    | ToastRaised
    | CallMade
    | CupPassed
    | CupLifted
    | LifeLost
    | PlayersOut
)
