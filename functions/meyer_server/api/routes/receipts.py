"""The answers that a change can have."""

from meyer_sdk import Update
from meyer_sdk.wire.answers import Seat
from meyer_sdk.wire.profiles import Session

from ...accounts.sessions import SignedIn
from ...profiles import profile_view
from ...referee.applicant import Applicant
from ...referee.receipt import Receipt
from ...table.view import game_view
from ..operation import Answer
from ..request import Request


def as_seat(request: Request, applicant: Applicant, receipt: Receipt) -> Answer[Seat]:
    token, seat = request.service.seat_tokens.hand_over(applicant, receipt), receipt.seat
    game = game_view(receipt.commit.table, seat, request.language)
    return Answer(Seat(token=token, seat=seat, game=game), replayed=receipt.replayed)


def as_update(request: Request, receipt: Receipt) -> Answer[Update]:
    update = request.service.updates.views_of(receipt.commit)(receipt.seat, request.language)
    return Answer(update, replayed=receipt.replayed)


def as_session(signed_in: SignedIn) -> Answer[Session]:
    session = Session(token=signed_in.token, profile=profile_view(signed_in.account))
    return Answer(session, replayed=signed_in.replayed)
