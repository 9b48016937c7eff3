"""Players' reports about each other.

A report is stored under its app, under its game and under each of its two profiles, all in one
transaction, so that each of those can find it. It holds no name: that is read from the game.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Final

from meyer_sdk.wire import moderation as wire

from ..accounts.personal import PersonalKind, whole_group
from ..accounts.profile import Account, find_account
from ..channels import Mapper
from ..component import component
from ..jobs import Jobs
from ..referee.identity import code_for, digest
from ..referee.ledger import Ledger
from ..refusal import invalid
from ..store.kinds import Key, Kind
from ..store.records import Records, Transaction
from ..table.state import Occupant, Table
from ..texts.fields import NO_SUCH_SEAT, OWN_SEAT

REPORT_ID: Final = r"[0-9]{16}[0-9A-Z]{8}"
LIFETIME: Final = timedelta(days=90)
_AFTER_THE_REQUEST: Final = timedelta(minutes=1)


@dataclass(frozen=True, repr=False)
class Report:
    id: str
    """Sorts the app's reports by age."""
    app_id: str
    game_id: str
    subject: str
    """The same for each report in the game by this reporter about this seat."""
    created_at: datetime
    seat: int
    joined: int
    """The version in which the seat was taken, since a quick game can give its number out again."""
    profile_id: str | None
    by_seat: int
    by_profile_id: str | None
    reason: wire.ReportReason
    note: str | None
    announced: bool = False
    """Whether the app's webhook has been queued."""

    @property
    def keys(self) -> list[Key["Report"]]:
        return [
            OF_APP.key(self.app_id, self.id),
            OF_GAME.key(self.game_id, self.subject),
            *(OF_PROFILE.key(id_, self.id) for id_ in (self.profile_id, self.by_profile_id) if id_),
        ]

    def put(self, tx: Transaction) -> None:
        for key in self.keys:
            tx.put(key, self)

    def delete(self, tx: Transaction) -> None:
        for key in self.keys:
            tx.delete(key)


def _exported(account: Account, key: Key[Report], report: Report) -> list[dict[str, object]]:
    shown = ("created_at", "game_id", "seat", "reason", "note")
    is_own = report.by_profile_id == account.id
    return [{name: getattr(report, name) for name in shown}] if is_own else []


# All three last until the report is dismissed, its `LIFETIME` is over, either profile is erased or
# the game is deleted.
OF_APP: Final = Kind("report", Report)
OF_GAME: Final = Kind("game_report", Report)
OF_PROFILE: Final = PersonalKind(
    "profile_report",
    Report,
    erased="by the janitor",
    export=_exported,
    find=whole_group,
    linked=lambda account, report: report.keys,
)


@component
class Reports:
    records: Records
    ledger: Ledger
    jobs: Jobs
    each: Mapper

    def file(
        self, table: Table, by: Occupant, seat: int, reason: wire.ReportReason, note: str | None
    ) -> None:
        if not (about := table.players.get(seat)):
            raise invalid("/seat", NO_SUCH_SEAT)
        if seat == by.seat or (by.profile_id and by.profile_id == about.profile_id):
            raise invalid("/seat", OWN_SEAT)
        # A profile is known by its first seat, as that token outlasts an erasure of the seat.
        own = (one for one in table.players.values() if one.profile_id == by.profile_id)
        first = min(own, key=lambda one: one.joined) if by.profile_id else by
        subject = digest(f"{first.token_hash} {seat} {about.joined}")

        def new_report() -> Report:
            app_id, now = table.config.app_id or "", self.records.clock()
            # Queued first, so that a report is announced and ended even if this request dies.
            self.jobs.add("review_report", table.id, subject, at=now + _AFTER_THE_REQUEST)
            return Report(
                id=self._time_part_of_id(app_id, now) + code_for(subject, table.id, 8),
                app_id=app_id,
                game_id=table.id,
                subject=subject,
                created_at=now,
                seat=seat,
                joined=about.joined,
                profile_id=about.profile_id,
                by_seat=by.seat,
                by_profile_id=by.profile_id,
                reason=reason,
                note=note,
            )

        def work(tx: Transaction) -> bool:
            report = tx.get(OF_GAME.key(table.id, subject)) or new_report()
            profile_ids = filter(None, (report.profile_id, report.by_profile_id))
            if not all(find_account(tx, profile_id) for profile_id in profile_ids):
                return False  # It would go with the profile that has just been erased.
            replace(report, reason=reason, note=note).put(tx)
            return not report.announced

        if self.records.transact(work):
            self.jobs.add("review_report", table.id, subject)

    def page(self, app_id: str, cursor: str, limit: int) -> wire.ReportPage:
        found = list(self.records.range(OF_APP, app_id, limit + 1, after=cursor).values())
        reports = [one for one in found[:limit] if self.records.clock() < one.created_at + LIFETIME]
        game_ids = list({report.game_id: None for report in reports})
        tables = dict(zip(game_ids, self.each(self.ledger.find, game_ids), strict=True))
        return wire.ReportPage(
            reports=[_view(one, table) for one in reports if (table := tables[one.game_id])],
            next_cursor=found[limit - 1].id if len(found) > limit else None,
        )

    def dismiss(self, app_id: str, report_id: str) -> None:
        def work(tx: Transaction) -> None:
            if report := tx.get(OF_APP.key(app_id, report_id)):
                report.delete(tx)

        self.records.transact(work)

    def _time_part_of_id(self, app_id: str, now: datetime) -> str:
        """A counter orders those of one millisecond, as all are on a test's frozen clock."""
        milliseconds = round(now.timestamp() * 1000)
        number = self.records.add_one(f"report {app_id} {milliseconds}", now + timedelta(minutes=1))
        return f"{milliseconds:013}{min(number, 999):03}"


def _view(report: Report, table: Table) -> wire.Report:
    player = table.players.get(report.seat)
    name = player.name if player and player.joined == report.joined and not player.erased else None
    return wire.Report(
        id=report.id,
        created_at=report.created_at,
        game_id=report.game_id,
        seat=report.seat,
        name=name,
        profile_id=report.profile_id,
        by_seat=report.by_seat,
        reason=report.reason,
        note=report.note,
    )
