"""What each viewer may know of a game of Snyd."""

from meyer_sdk.snyd import HandRolled, SnydEvent, SnydSeat, SnydState

from .state import BidPair, State


def view(state: State, viewer: int | None) -> SnydState:
    counts = state.dice_counts
    return SnydState(
        round=state.round,
        seats=[
            SnydSeat(seat=seat, dice_count=counts[seat], out=counts[seat] == 0)
            for seat in state.seating.order
        ],
        bid=state.bid,
        dice=None if viewer is None else list(state.hands.get(viewer, ())),
        last_lift=state.last_lift,
    )


def recall(state: State, seat: int) -> tuple[BidPair, ...] | None:
    return state.last_bids


def redact(event: SnydEvent, viewer: int | None) -> SnydEvent:
    if isinstance(event, HandRolled) and event.seat != viewer:
        return event.model_copy(update={"dice": None})
    return event
