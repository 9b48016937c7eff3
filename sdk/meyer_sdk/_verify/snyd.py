"""Snyd's audit: checks the opening rolls, each hand, and the count at each lift."""

from ..events import PlayersOut, RoundStarted
from ..snyd import BidMade, CupsLifted, DicePutAway, HandRolled, OpeningRolled, SnydGame, SnydLift
from ..wire.unions import Event
from .audit import Audit, Chance
from .checks import Mismatch, expect, require, revealed


class SnydAudit(Audit[SnydGame]):
    def __init__(self, game: SnydGame, chance: Chance) -> None:
        super().__init__(game, chance)
        self._dice_counts = dict.fromkeys(game.order, game.options.dice)
        self._totals: dict[int, int] = {}
        """Each seat's total in the latest round of opening rolls."""
        self._to_roll: list[int] = []
        """The seats that have yet to make their opening roll, or to roll this round's hand."""
        self._hands: dict[int, list[int]] = {}
        self._last_lift: SnydLift | None = None

    def check_event(self, event: Event) -> None:
        if not isinstance(event, OpeningRolled | HandRolled):
            expect("the seats yet to roll", self._to_roll, [])
        match event:
            case OpeningRolled():
                self._check_opening_roll(event)
            case RoundStarted(seat=seat):
                require(len(self._highest_rollers()) < 2, "the opening rolls are still tied")
                require(not self._hands, "the last round's cups were never lifted")
                self.begin(seat)
                self._to_roll = [seat for seat, count in self._dice_counts.items() if count > 0]
            case HandRolled(seat=seat):
                self._check_roller(seat)
                expect("count", event.count, self._dice_counts[seat])
                self._hands[seat] = self.chance.next_throw("throw", seat, event.count)
                expect("dice", revealed(event.dice), self._hands[seat])
            case CupsLifted(lift=lift):
                self._check_lift(lift)
                self._hands, self._last_lift = {}, lift
            case DicePutAway(seats=seats):
                self._dice_counts = {s: n - (s in seats) for s, n in self._dice_counts.items()}
            case BidMade() | PlayersOut():
                pass
            case _:
                raise Mismatch("Snyd has no such event")

    def check_state(self) -> None:
        state, you = self.game.state, self.game.you
        expect("the seats yet to roll", self._to_roll, [])
        expect("dice_count", {s.seat: s.dice_count for s in state.seats}, self._dice_counts)
        expect("dice", state.dice, None if you is None else self._hands.get(you, []))
        expect("last_lift", state.last_lift, self._last_lift)

    def _check_opening_roll(self, event: OpeningRolled) -> None:
        if not self._to_roll:
            self._to_roll, self._totals = self._highest_rollers() or list(self.game.order), {}
            require(len(self._to_roll) > 1, "the first player is already found")
        self._check_roller(event.seat)
        dice = self.chance.next_throw("opening", event.seat, self.game.options.dice)
        expect("dice", event.dice, dice)
        expect("total", event.total, sum(dice))
        self._totals[event.seat] = event.total
        self.choose_first(self._highest_rollers()[0])

    def _highest_rollers(self) -> list[int]:
        return [seat for seat, total in self._totals.items() if total == max(self._totals.values())]

    def _check_roller(self, seat: int) -> None:
        require(self._to_roll, "no throw is due")
        expect("seat", seat, self._to_roll.pop(0))

    def _check_lift(self, lift: SnydLift) -> None:
        expect("the hands", [(h.seat, h.dice) for h in lift.hands], list(self._hands.items()))
        expect("face", lift.face, lift.bid.face or lift.face)
        for hand in lift.hands:
            size = len(hand.dice)
            stair = self.game.options.stairs and sorted(hand.dice) == list(range(1, size + 1))
            share = size + 1 if stair else sum(die in (1, lift.face) for die in hand.dice)
            expect(f"stair of seat {hand.seat}", hand.stair, stair)
            expect(f"share of seat {hand.seat}", hand.share, share)
        expect("total", lift.total, sum(hand.share for hand in lift.hands))


AUDIT = SnydAudit
