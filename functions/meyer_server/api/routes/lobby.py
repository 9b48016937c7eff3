"""The route that changes a table before its game starts."""

from typing import TYPE_CHECKING, Annotated, Final, TypeAlias

from pydantic import Field, create_model, field_validator
from pydantic_core import PydanticCustomError

from meyer_sdk import Settings, Update
from meyer_sdk.wire.base import OpenRange

from ...table.state import MAX_SEATS
from ..inputs import Body, OptionChanges, SeatNumber, optional_fields, with_own_options_validated
from ..operation import Answer, Routes
from ..request import Request
from .receipts import as_update

_OFF_AT_ZERO: Final = ("turn_seconds", "forfeit_after")

routes = Routes()


if TYPE_CHECKING:
    _AnySetting: TypeAlias = Body
else:
    _AnySetting = create_model("_AnySetting", __base__=Body, **optional_fields(Settings))


class SettingChanges(_AnySetting):
    """New values for some settings.

    `spectators` and `reveal` cannot change, and `advice` cannot be turned on once another person
    has sat down.
    """

    turn_seconds: Annotated[int, OpenRange(0, 7 * 24 * 60 * 60)] | None = Field(
        default=None, description="2 or more. 0 turns it off."
    )
    forfeit_after: Annotated[int, OpenRange(0, 10)] | None = Field(
        default=None, description="0 turns it off."
    )

    @field_validator("turn_seconds")
    @classmethod
    def _at_least_two(cls, seconds: int | None) -> int | None:
        if seconds == 1:
            raise PydanticCustomError("greater_than_equal", "Input is too small", {"ge": 2})
        return seconds


class TableChange(Body):
    """What to change, and the view that it was chosen from. What is left out stays as it is."""

    expected_version: int = Field(ge=1, description="The `version` of that view.")
    options: OptionChanges | None = None
    settings: SettingChanges | None = None
    order: list[SeatNumber] | None = Field(
        default=None, max_length=MAX_SEATS, description="Every seat, as people sit round the table."
    )


@routes.add(
    "PATCH",
    "/v1/games/{id}",
    caller="player",
    refusals=("forbidden", "version_conflict", "wrong_status"),
    replays="by_version",
)
def change_table(request: Request, body: TableChange) -> Answer[Update]:
    """Change a lobby

    For the host. It is repeated as a move is, and is a `version_conflict` if anyone has sat down or
    left, or the table has been changed, since `expected_version`.
    """
    options = with_own_options_validated(request.table.rules, body.options, within="/options")
    settings = body.settings.model_dump(exclude_none=True) if body.settings else {}
    settings |= {name: None for name in _OFF_AT_ZERO if settings.get(name) == 0}
    receipt = request.referee.change_lobby(
        request.table, request.token, body.expected_version, options, settings, body.order
    )
    return as_update(request, receipt)
