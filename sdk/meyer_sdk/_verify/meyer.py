"""Meyer's audit: checks each throw and each lift of the two dice."""

from collections.abc import Sequence

from ..events import FirstSeatDrawn, PlayersOut, RoundStarted
from ..meyer import (
    CallMade,
    CupLifted,
    CupPassed,
    DiceRolled,
    LifeLost,
    MeyerGame,
    MeyerLift,
    ToastRaised,
)
from ..wire.unions import Event
from .audit import Audit
from .checks import Mismatch, expect, require, revealed


class MeyerAudit(Audit[MeyerGame]):
    _cup: DiceRolled | None = None
    _to_call: int | None = None
    _last_lift: MeyerLift | None = None
    _is_over = False

    def check_event(self, event: Event) -> None:
        match event:
            case FirstSeatDrawn(seat=seat):
                expect("seat", seat, self.chance.lot())
                self.choose_first(seat)
            case RoundStarted(seat=seat):
                require(not self._cup, "the last round's cup was never lifted")
                require(not self._is_over, "the game should have ended when the first was out")
                self.begin(seat)
            case DiceRolled():
                dice = self.chance.next_throw("throw", event.seat, 2)
                expect("dice", revealed(event.dice), dice)
                expect("value", event.value, _value(dice))
                self._cup, self._to_call = event, None if event.shown else event.seat
            case CallMade(seat=seat):
                require(seat == self._to_call, f"seat {seat} has no throw to call")
                self._to_call = None
            case ToastRaised():
                require(self._cup and self._cup.value == 32, "no 32 was thrown")
                self._cup = None
            case CupLifted(lift=lift):
                expect("dice", lift.dice, self._cup and self._cup.dice)
                expect("value", lift.value, _value(lift.dice))
                self._cup, self._last_lift = None, lift
            case PlayersOut():
                self._is_over = self.game.options.until == "first_is_out"
            case CupPassed() | LifeLost():
                pass
            case _:
                raise Mismatch("Meyer has no such event")

    def check_state(self) -> None:
        state, cup = self.game.state, self._cup
        seen = cup if cup and cup.seat == self.game.you and not cup.blind else None
        expect("thrown_by", state.thrown_by, cup and cup.seat)
        expect("dice", state.dice, seen and seen.dice)
        expect("value", state.value, seen and seen.value)
        expect("last_lift", state.last_lift, self._last_lift)


def _value(dice: Sequence[int]) -> int:
    return 10 * max(dice) + min(dice)


AUDIT = MeyerAudit
