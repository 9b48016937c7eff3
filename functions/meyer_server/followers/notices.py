"""The webhook events in a version, and their payloads."""

from collections.abc import Iterator
from typing import NamedTuple

from meyer_sdk.events import AwayChanged, GameFinished, GameStarted, RematchCreated, TurnStarted
from meyer_sdk.wire.notices import Notice, NoticeData, NoticePlayer, NoticeType

from ..accounts.profile import find_account
from ..store.records import Records
from ..table.commit import Commit


class WebhookEvent(NamedTuple):
    type: NoticeType
    seat: int | None = None

    def id_in(self, commit: Commit) -> str:
        """The webhook's id, the same at every try. A version has at most one of the first two."""
        version = f"msg_{commit.table.id}_{commit.table.version}"
        if self.type in ("turn.started", "game.finished"):
            return version
        return f"{version}_{self.type.replace('.', '_')}{'' if self.seat is None else self.seat}"


def webhook_events(commit: Commit) -> Iterator[WebhookEvent]:
    table = commit.table
    for event in commit.events:
        match event:
            case GameStarted():
                yield WebhookEvent("game.started")
            case AwayChanged(seat=seat, away=True):
                yield WebhookEvent("player.away", seat)
            case RematchCreated(seat=seat):
                yield WebhookEvent("rematch.created", seat)
            case GameFinished():
                yield WebhookEvent("game.finished")
    is_new = any(isinstance(event, TurnStarted) for event in commit.events)
    if is_new and table.turn and not table.players[table.turn.seat].played_by:
        yield WebhookEvent("turn.started", table.turn.seat)


def players_in(commit: Commit, records: Records) -> list[NoticePlayer]:
    """Looks up each seat's external id. A profile that has been erased since is left out."""
    players = []
    for seat in sorted(commit.table.order):
        profile_id = commit.table.players[seat].profile_id
        account = find_account(records.begin(), profile_id) if profile_id else None
        ids = (account.id, account.profile.external_id) if account else (None, None)
        players.append(NoticePlayer(seat=seat, profile_id=ids[0], external_id=ids[1]))
    return players


def notice_of(event: WebhookEvent, commit: Commit, players: list[NoticePlayer]) -> Notice:
    table = commit.table
    data = NoticeData(
        game_id=table.id,
        version=table.version,
        seat=event.seat,
        result=table.result,
        ruleset=table.config.ruleset,
        reference=table.config.reference,
        previous_id=table.config.previous_id,
        rematch_id=table.rematch_id,
        deadline=table.turn.deadline if table.turn else None,
        players=players,
        caused_by=commit.caused_by,
    )
    return Notice(type=event.type, timestamp=commit.events[-1].at, data=data)
