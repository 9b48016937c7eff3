"""How events change a table. Folding a game's events gives each of its snapshots."""

from dataclasses import replace
from typing import Any

from meyer_sdk.events import (
    AwayChanged,
    GameCreated,
    GameFinished,
    GameStarted,
    HostChanged,
    PlayerErased,
    PlayerJoined,
    PlayerLeft,
    RematchCreated,
    TableChanged,
    TokenReplaced,
    TurnStarted,
    TurnTimedOut,
)
from meyer_sdk.wire.base import BaseEvent
from meyer_sdk.wire.derivation import mix

from ..games.seating import Seating, with_seat
from .erasure import anonymous_fields
from .private_events import (
    ChanceUsed,
    ConfigChanged,
    SuffixIssued,
    TableCreated,
    TokenIssued,
    TurnKept,
)
from .state import CurrentTurn, Occupant, Table, TokenSuffix


def new_table(event: TableCreated) -> Table:
    return Table(event.id, event.version, event.config, event.source)


def evolve(table: Table, event: BaseEvent) -> Table:
    fields: dict[str, Any] = {**vars(table), "version": event.version, **_changes(table, event)}
    return Table(**fields)  # Much faster than `replace` with this many fields.


def _changes(table: Table, event: BaseEvent) -> dict[str, Any]:
    match event:
        case TableCreated() | GameCreated() | TableChanged() | TokenReplaced():
            return {}
        case PlayerJoined():
            return _joined(table, event)
        case TokenIssued(seat=seat, token_hash=token_hash):
            who = {"profile_id": event.profile_id, "nickname": event.nickname, "skill": event.skill}
            return _set_player(table, seat, token_hash=token_hash, **who)
        case SuffixIssued(seat=seat):
            count = before.count + 1 if (before := table.players[seat].suffix) else 1
            suffix = TokenSuffix(event.generation, event.hash, event.version, count)
            return _set_player(table, seat, suffix=suffix)
        case PlayerLeft(seat=seat):
            how = {"left_in": event.version, "removed": event.removed}
            return _set_player(table, seat, left=True, away=False, **how) | _vacated(table, event)
        case PlayerErased(seat=seat):
            return _set_player(table, seat, erased=True, **anonymous_fields(seat))
        case HostChanged(seat=seat):
            return {"host": seat}
        case AwayChanged(seat=seat, away=away):
            absences = table.players[seat].absences + away
            return _set_player(table, seat, away=away, missed_turns=0, absences=absences)
        case ConfigChanged():
            return _config_changed(table, event)
        case GameStarted():
            return _started(table, event)
        case TurnStarted():
            return _turn_started(table, event)
        case TurnTimedOut(seat=seat):
            player = table.players[seat]
            missed = {"missed_turns": player.missed_turns + 1, "timeouts": player.timeouts + 1}
            return _set_player(table, seat, **missed)
        case TurnKept(seat=seat):
            return _set_player(table, seat, missed_turns=0) | {"unattended_turns": 0}
        case ChanceUsed(throws=throws):
            source = table.source
            for seat, how_many in throws:
                source = source.after_throw(seat, how_many)
            return {"source": source}
        case GameFinished(result=result):
            return {"result": result, "turn": None, "played": event.version}
        case RematchCreated(rematch_id=rematch_id):
            return {"rematch_id": rematch_id, "rematches": table.rematches + 1}
        case _:
            return {"play": table.rules.evolve(table.play, event), "played": event.version}


def _set_player(table: Table, seat: int, **changes: Any) -> dict[str, Any]:
    return {"players": with_seat(table.players, seat, replace(table.players[seat], **changes))}


def _turn_started(table: Table, event: TurnStarted) -> dict[str, Any]:
    last, on_turn = table.turn, table.rules.on_turn(table.play)
    turn = CurrentTurn(*on_turn, event.at, event.deadline, event.open_from)
    if last and (last.seat, last.round) == (turn.seat, turn.round):
        return {"turn": replace(turn, restarts=last.restarts + 1)}
    return {"turn": turn, "unattended_turns": table.unattended_turns + _bot_played(table)}


def _bot_played(table: Table) -> bool:
    """Whether a bot played the turn that is ending."""
    player = table.turn and table.players[table.turn.seat]
    return bool(player and (player.played_by or player.missed_turns))


def _joined(table: Table, event: PlayerJoined) -> dict[str, Any]:
    player = Occupant(event.seat, event.name, event.bot, joined=event.version)
    seats = (*table.order, event.seat)
    usual = table.config.usual_order
    return {
        "players": with_seat(table.players, event.seat, player),
        "order": (*(s for s in usual if s in seats), *(s for s in seats if s not in usual)),
        "host": event.seat if table.host is None and not table.config.quick else table.host,
        "played": event.version,
        "source": replace(table.source, seed_digest=mix(table.source.seed_digest, event.seed)),
    }


def _config_changed(table: Table, event: ConfigChanged) -> dict[str, Any]:
    order = tuple(event.order)
    usual = table.config.usual_order if order == table.order else order
    return {
        "config": replace(
            table.config, options=event.options, settings=event.settings, usual_order=usual
        ),
        "order": order,
        "changes": table.changes + 1,
        "played": event.version,
    }


def _vacated(table: Table, event: PlayerLeft) -> dict[str, Any]:
    seat = event.seat
    if table.status == "lobby":
        others = tuple(other for other in table.order if other != seat)
        return {"order": others, "played": event.version}
    if table.status == "playing" and seat in table.rules.standing(table.play).playing:
        return {"quitters": (*table.quitters, seat)}
    return {}


def _started(table: Table, event: GameStarted) -> dict[str, Any]:
    options = table.rules.options.model_validate(table.config.options)
    order = tuple(event.order)
    return {
        "order": order,
        "source": replace(table.source, seed_digest=event.seed_digest),
        "play": table.rules.initial(options, Seating(order)),
    }
