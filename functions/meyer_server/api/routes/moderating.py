"""What a backend can look up, and how it deals with reports and bans."""

import re

from pydantic import Field

from meyer_sdk.wire.answers import EventPage
from meyer_sdk.wire.moderation import DayUsage, ManagedProfile, ProfileList, ReportPage, Usage
from meyer_sdk.wire.profiles import GamePage

from ...accounts.registration import find_user
from ...moderation.disclosure import managed_view
from ...moderation.reports import REPORT_ID
from ...refusal import Refusal, invalid
from ...texts.causes import Cause
from ...texts.fields import NOT_A_CURSOR
from ...usage import usage_by_day
from ..inputs import Body, EventsQuery, ExternalId, GamesQuery
from ..operation import Answer, Routes
from ..request import Request
from .pages import event_page, game_page
from .safety import moderator_for, reports_for

routes = Routes()


class ReportsQuery(Body):
    limit: int = Field(default=50, ge=1, le=100, description="The most reports to give.")
    cursor: str = Field(default="", description="The `next_cursor` of the page before.")


class UserQuery(Body):
    external_id: ExternalId


class UsageQuery(Body):
    days: int = Field(default=30, ge=1, le=90, description="How many days to give.")


@routes.add("GET", "/v1/app/reports", caller="backend")
def list_reports(request: Request, query: ReportsQuery) -> Answer[ReportPage]:
    """List the open reports

    The oldest first. A page can be short, so read on for as long as there is a `next_cursor`.
    """
    if query.cursor and not re.fullmatch(REPORT_ID, query.cursor):
        raise invalid("/cursor", NOT_A_CURSOR)
    return Answer(reports_for(request).page(request.app.id, query.cursor, query.limit))


@routes.add("DELETE", "/v1/app/reports/{id}", status=204, caller="backend", refusals=("not_found",))
def dismiss_report(request: Request) -> Answer[None]:
    """Dismiss a report

    It has been dealt with, and is deleted. A repeat changes nothing.
    """
    if not re.fullmatch(REPORT_ID, report_id := request.text("id")):
        raise Refusal(Cause.NO_SUCH_REPORT)
    reports_for(request).dismiss(request.app.id, report_id)
    return Answer(None)


@routes.add("GET", "/v1/app/profiles", caller="backend")
def find_profiles(request: Request, query: UserQuery) -> Answer[ProfileList]:
    """Find a user's profile

    By the app's own id for them. There is one, or none.
    """
    account = find_user(request.service.records.begin(), request.app.id, query.external_id)
    return Answer(ProfileList(profiles=[managed_view(account)] if account else []))


@routes.add("GET", "/v1/app/profiles/{profile_id}", caller="backend", refusals=("not_found",))
def inspect_profile(request: Request) -> Answer[ManagedProfile]:
    """Read one of the app's profiles

    With its `external_id`, and whether it is banned.
    """
    return Answer(managed_view(request.named_account(request.service.records.begin())))


@routes.add("DELETE", "/v1/app/bans", status=204, caller="backend")
def lift_ban(request: Request, query: UserQuery) -> Answer[None]:
    """Lift the ban on a user

    It has outlasted the profile, if that was erased. A repeat changes nothing.
    """
    moderator_for(request).lift_ban(request.app.id, query.external_id)
    return Answer(None)


@routes.add("GET", "/v1/app/profiles/{profile_id}/games", caller="backend", refusals=("not_found",))
def list_profile_games(request: Request, query: GamesQuery) -> Answer[GamePage]:
    """List a profile's games

    As the profile lists them, but with spectators' views and no tokens.
    """
    account = request.named_account(request.service.records.begin())
    return Answer(game_page(request, query, account, as_spectator=True))


@routes.add(
    "GET", "/v1/app/games/{id}/events", caller="backend", refusals=("forbidden", "wrong_status")
)
def inspect_events(request: Request, query: EventsQuery) -> Answer[EventPage]:
    """List the events of one of the app's games

    As a spectator reads them, whatever `spectators` says.
    """
    return Answer(event_page(request, query, request.table, None))


@routes.add("GET", "/v1/app/usage", caller="backend")
def get_usage(request: Request, query: UsageQuery) -> Answer[Usage]:
    """Count the app's games and new profiles

    By UTC day, the oldest first. A retry may have been counted twice.
    """
    days = usage_by_day(request.service.records, request.app.id, query.days)
    return Answer(Usage(days=[DayUsage(date=day, **counts) for day, counts in days.items()]))
