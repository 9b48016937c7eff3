"""Chooses the first player at random, unless the request named one."""

from meyer_sdk.events import FirstSeatDrawn

from .chance import Chance
from .ruleset import Opening
from .seating import Seating


def choose_first_seat(
    seating: Seating, opening: Opening, chance: Chance
) -> tuple[int, list[FirstSeatDrawn]]:
    if opening.first_seat is not None:
        return opening.first_seat, []
    seat = chance.lot(seating.order)
    return seat, [FirstSeatDrawn(seat=seat)]
