"""What an app's backend can be told of a version."""

from collections.abc import Iterator
from typing import NamedTuple

from meyer_sdk.events import AwayChanged, GameFinished, GameStarted, RematchCreated, TurnStarted
from meyer_sdk.wire.notices import Notice, NoticeData, NoticePlayer, NoticeType

from ..profiles.accounts import Accounts
from ..table.commit import Commit


class Occasion(NamedTuple):
    type: NoticeType
    seat: int | None = None

    def id_in(self, commit: Commit) -> str:
        """The same at every try. The first two kinds never share a version, and need no more."""
        version = f"msg_{commit.table.id}_{commit.table.version}"
        if self.type in ("turn.started", "game.finished"):
            return version
        return f"{version}_{self.type.replace('.', '_')}{'' if self.seat is None else self.seat}"


def occasions(commit: Commit) -> Iterator[Occasion]:
    table = commit.table
    for event in commit.events:
        match event:
            case GameStarted():
                yield Occasion("game.started")
            case AwayChanged(seat=seat, away=True):
                yield Occasion("player.away", seat)
            case RematchCreated(seat=seat):
                yield Occasion("rematch.created", seat)
            case GameFinished():
                yield Occasion("game.finished")
    is_new = any(isinstance(event, TurnStarted) for event in commit.events)
    if is_new and table.turn and not table.players[table.turn.seat].played_by:
        yield Occasion("turn.started", table.turn.seat)


def players_in(commit: Commit, accounts: Accounts) -> list[NoticePlayer]:
    """The log holds no external id, and a profile that has been erased since is left out."""
    players = []
    for seat in sorted(commit.table.order):
        profile_id = commit.table.players[seat].profile_id
        person = accounts.find(profile_id) if profile_id else None
        ids = (person.id, person.external_id) if person else (None, None)
        players.append(NoticePlayer(seat=seat, profile_id=ids[0], external_id=ids[1]))
    return players


def notice_of(occasion: Occasion, commit: Commit, players: list[NoticePlayer]) -> Notice:
    table = commit.table
    data = NoticeData(
        game_id=table.id,
        version=table.version,
        seat=occasion.seat,
        result=table.result,
        ruleset=table.config.ruleset,
        reference=table.config.reference,
        previous_id=table.config.previous_id,
        rematch_id=table.rematch_id,
        deadline=table.turn.deadline if table.turn else None,
        players=players,
        caused_by=commit.caused_by,
    )
    return Notice(type=occasion.type, timestamp=commit.events[-1].at, data=data)
