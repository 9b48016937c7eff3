"""What each viewer may know of a game of Meyer."""

from meyer_sdk.meyer import DiceRolled, MeyerEvent, MeyerGame, MeyerSeat, MeyerState

from .ladder import read
from .state import State


def view(state: State, viewer: int | None) -> MeyerState:
    cup = state.cup
    seen = list(cup.dice) if cup and cup.thrown_by == viewer and not cup.blind else None
    return MeyerState(
        round=state.round,
        seats=[
            MeyerSeat(seat=seat, lives=state.lives[seat], out=state.lives[seat] == 0)
            for seat in state.seating.order
        ],
        call=state.call,
        previous_call=state.previous_call,
        thrown_by=cup.thrown_by if cup else None,
        blind=cup is not None and cup.blind,
        dice=seen,
        value=read(seen) if seen else None,
        last_lift=state.last_lift,
    )


def redact(event: MeyerEvent, viewer: int | None) -> MeyerEvent:
    if isinstance(event, DiceRolled) and not event.shown and (event.blind or event.seat != viewer):
        return event.model_copy(update={"dice": None, "value": None})
    return event


def lives_in_play(game: MeyerGame) -> dict[int, int]:
    """The lives of each seat in play, in turn order starting with the viewer."""
    seats = [seat for seat in game.state.seats if not seat.out]
    own = next(place for place, seat in enumerate(seats) if seat.seat == game.you)
    return {seat.seat: seat.lives for seat in seats[own:] + seats[:own]}
