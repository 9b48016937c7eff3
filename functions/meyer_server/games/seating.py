"""Who sits where, and who is still in play."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Places: TypeAlias = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Seating:
    order: tuple[int, ...]
    out: Places = ()
    """Those who went out, earliest first. Seats that went out together share a tuple."""

    @property
    def playing(self) -> tuple[int, ...]:
        gone = {seat for group in self.out for seat in group}
        return tuple(seat for seat in self.order if seat not in gone)

    def round_from(self, seat: int) -> list[int]:
        """The seats in play, in turn order from this seat, or from the next if it is out."""
        start, playing = self.order.index(seat), self.playing
        return [other for other in self.order[start:] + self.order[:start] if other in playing]

    def after(self, seat: int) -> int:
        return next(other for other in self.round_from(seat) if other != seat)

    def without(self, seats: Iterable[int]) -> "Seating":
        return Seating(self.order, (*self.out, tuple(seats)))


def with_seat(by_seat: Mapping[int, T], seat: int, value: T) -> dict[int, T]:
    return {**by_seat, seat: value}
