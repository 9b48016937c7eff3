"""Snyd, also called Løgn or Tænkeboks: everyone has a cup of dice, and wants to be rid of them."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from .events import PlayersOut, RoundStarted
from .wire.base import BaseEvent, Input, Model, OpenRange, OpenUnion
from .wire.dice import DiceScript, Die, Lift
from .wire.table import BaseGame, MoveEvent, NoneInLobby, UnknownMove

__all__ = [
    "Bid",
    "BidMade",
    "CountedHand",
    "CupsLifted",
    "DicePutAway",
    "DiceScript",
    "HandRolled",
    "Lift",
    "OpeningRolled",
    "SnydEvent",
    "SnydGame",
    "SnydLift",
    "SnydMove",
    "SnydOptions",
    "SnydSeat",
    "SnydState",
    "StandingBid",
]


class SnydOptions(Input):
    """The house rules of Snyd."""

    dice: Annotated[int, OpenRange(1, 6)] = 6
    stairs: bool = True
    unnamed_bids: bool = True


class Bid(Model):
    """Claim that the table holds at least so many of a face."""

    type: Literal["bid"] = "bid"
    count: Annotated[int, OpenRange(1, 112)]  # Sixteen stairs of six dice.
    face: Annotated[int, OpenRange(2, 6)] | None = Field(
        default=None, description="Null: of some one kind."
    )


SnydMove: TypeAlias = Bid | Lift | UnknownMove


class StandingBid(Model):
    """The claim to raise or to doubt."""

    count: int
    face: int | None
    seat: int


class CountedHand(Model):
    """One hand at a lift."""

    seat: int
    dice: list[Die]
    share: int = Field(description="What it adds to the total.")
    stair: bool


class SnydLift(Model):
    """The whole reckoning of a lift."""

    round: int
    bid: StandingBid
    lifter: int
    face: int = Field(description="The face counted: for an unnamed bid, one that gives the most.")
    total: int
    hands: list[CountedHand]
    wrong: int = Field(description="The seat that lost the lift.")


class SnydSeat(Model):
    """One player's standing."""

    seat: int
    dice_count: int
    out: bool


class SnydState(Model):
    """The table, as one viewer sees it."""

    round: int
    seats: list[SnydSeat] = Field(description="In the order of play.")
    bid: StandingBid | None
    dice: list[Die] | None = Field(description="The viewer's own. Null for a spectator.")
    last_lift: SnydLift | None


class SnydGame(BaseGame):
    """A game of Snyd, as one viewer sees it."""

    ruleset: Literal["snyd"] = "snyd"
    options: SnydOptions
    state: SnydState | NoneInLobby
    legal_moves: list[Annotated[SnydMove, OpenUnion("SnydMove", "type", UnknownMove)]]


class OpeningRolled(BaseEvent):
    """A player rolled openly for the right to start."""

    type: Literal["opening_rolled"] = "opening_rolled"
    seat: int
    dice: list[Die]
    total: int


class HandRolled(BaseEvent):
    """A player's dice were rolled for a new round."""

    type: Literal["hand_rolled"] = "hand_rolled"
    seat: int
    count: int
    dice: list[Die] | None


class BidMade(MoveEvent):
    """A player opened or raised the bidding."""

    type: Literal["bid_made"] = "bid_made"
    seat: int
    count: int
    face: int | None


class CupsLifted(MoveEvent):
    """All dice were shown and counted."""

    type: Literal["cups_lifted"] = "cups_lifted"
    lift: SnydLift

    @property
    def _mover(self) -> int:
        return self.lift.lifter


class DicePutAway(BaseEvent):
    """Each of these seats put one die away."""

    type: Literal["dice_put_away"] = "dice_put_away"
    seats: list[int]


SnydEvent: TypeAlias = (
    OpeningRolled | RoundStarted | HandRolled | BidMade | CupsLifted | DicePutAway | PlayersOut
)
