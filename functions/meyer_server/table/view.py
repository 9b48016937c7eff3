"""Builds what each viewer may see. State and events reach clients only through this module."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeAlias, cast

from meyer_sdk import Choice, Choices, Event, Fairness, Game, Player, Turn, Update
from meyer_sdk.wire.answers import Advice, AdvisedMove
from meyer_sdk.wire.derivation import commitment_to
from meyer_sdk.wire.table import MoveEvent, SeatTally, Series

from ..games.lesson import lesson_for
from ..texts.language import Language
from ..texts.table import anonymous, tell
from ..texts.voice import Voice
from .commit import Commit
from .names import display_names
from .private_events import PrivateEvent
from .stand_ins import with_stand_ins
from .state import Occupant, Table

UpdateViews: TypeAlias = Callable[[int | None, Language], Update]


def game_view(table: Table, viewer: int | None, language: Language = "en") -> Game:
    """The game as one viewer sees it. The language only decides what erased seats are called."""
    return _for_viewer(_shared_view(table, language), table, viewer)


def _for_viewer(game: Callable[..., Game], table: Table, viewer: int | None) -> Game:
    rules, may_move = table.rules, viewer is not None and table.status == "playing"
    return game(
        you=viewer,
        state=None if table.play is None else rules.view(table.play, viewer),
        legal_moves=rules.legal_moves(table.play, cast(int, viewer)) if may_move else [],
    )


def _shared_view(table: Table, language: Language) -> Callable[..., Game]:
    """Returns a constructor for a view, with the fields that all viewers share filled in."""
    turn, secret = table.turn, table.source.secret
    names, quick = _names(table, table.order, language), table.config.quick
    game: Callable[..., Game] = table.rules.game
    return partial(
        game,
        id=table.id,
        status=table.status,
        version=table.version,
        options=table.config.options,
        scripted=table.config.scripted,
        settings=table.settings,
        players=[_player(table, seat, names[seat]) for seat in sorted(table.order)],
        order=table.order,
        turn=turn
        and Turn(
            seat=turn.seat,
            since=turn.since,
            deadline=turn.deadline,
            open_from=turn.open_from,
            away_from=table.away_from,
        ),
        result=table.result,
        rematch_id=table.rematch_id,
        fairness=Fairness(
            commitment=commitment_to(secret), secret=secret if is_revealed(table) else None
        ),
        series=Series(
            number=table.config.number,
            previous_id=table.config.previous_id,
            tally=[SeatTally(seat=s, wins=w, losses=k) for s, (w, k) in table.tally.items()],
        ),
        starts_at=quick.starts_at if quick and table.status == "lobby" else None,
        rated=bool(table.rated_seats),
    )


def event_views(
    commit: Commit, viewer: int | None, language: Language, *, reveal: bool = False
) -> Iterator[Event]:
    table = commit.table
    plain, context = _voice(table, viewer, language), _LazyEventContext(table)
    lost_on_time = [seat for seat in table.quitters if table.left_because(seat) == "timeouts"]
    for event, stand_ins in with_stand_ins(commit):
        if not isinstance(event, PrivateEvent):
            seen: Any = event if reveal else table.rules.redact(event, viewer)
            voice = replace(plain, stood_in_for=stand_ins) if stand_ins else plain
            # Write the sentence from the redacted event, so that it cannot leak a hidden field.
            text = table.rules.words.tell(seen, voice, context) or tell(seen, voice, lost_on_time)
            told: dict[str, str | None] = {"text": text}
            if stand_ins and isinstance(event, MoveEvent):
                told["stand_in"] = stand_ins.get(event._mover)
            yield seen.model_copy(update=told)


def update_views(commit: Commit) -> UpdateViews:
    """Returns a function that builds any viewer's update. The shared part is computed once."""
    shared = cache(partial(_shared_view, commit.table))

    def seen_by(viewer: int | None, language: Language) -> Update:
        events = list(event_views(commit, viewer, language))
        return Update(game=_for_viewer(shared(language), commit.table, viewer), events=events)

    return seen_by


def choices_view(table: Table, seat: int, language: Language) -> Choices:
    game, voice = game_view(table, seat, language), _voice(table, seat, language)
    lesson = lesson_for(table.rules.id)
    return Choices(
        version=table.version,
        choices=[Choice(move=m, label=lesson.label(m, game, voice)) for m in game.legal_moves],
        blocked=[] if table.play is None else [*lesson.blocked(game, table.play, voice)],
    )


def advice_view(table: Table, seat: int) -> Advice:
    if table.turn is None or table.turn.seat != seat:
        return Advice(version=table.version, exact=False, advice=[])
    strategy = table.rules.advise(game_view(table, seat), table.play)
    likeliest_first = sorted(strategy.shares, key=lambda pair: -pair[1])
    advice = [AdvisedMove(move=move, share=share) for move, share in likeliest_first]
    return Advice(version=table.version, exact=strategy.exact, advice=advice)


def allows_advice(table: Table, seat: int) -> bool:
    """Whether the seat may ask for advice. In play against people, only if the table allows it."""
    return table.is_only_person(seat) or table.settings.advice or table.status == "finished"


def is_revealed(table: Table) -> bool:
    return table.status == "finished" and table.settings.reveal


class _LazyEventContext:
    """An `EventContext` that computes each fact on demand, since few sentences need any."""

    def __init__(self, table: Table) -> None:
        self._table, self.options = table, table.config.options

    @property
    def playing(self) -> Sequence[int]:
        table = self._table
        return () if table.play is None else table.rules.standing(table.play).playing

    @property
    def leading(self) -> Sequence[int]:
        return next(iter(self._table.places), ())

    @property
    def anyone_quit(self) -> bool:
        return bool(self._table.quitters)


def _voice(table: Table, viewer: int | None, language: Language) -> Voice:
    just_left = (p.seat for p in table.players.values() if p.left_in == table.version)
    names = {seat: _name(player, language) for seat, player in table.players.items()}
    return Voice(language, viewer, names | _names(table, [*table.order, *just_left], language))


def _names(table: Table, seats: Iterable[int], language: Language) -> dict[int, str]:
    return display_names({seat: _name(table.players[seat], language) for seat in seats})


def _name(player: Occupant, language: Language) -> str:
    return anonymous(player.seat, language) if player.erased or player.erased_later else player.name


def _player(table: Table, seat: int, display_name: str) -> Player:
    player = table.players[seat]
    return Player(
        seat=seat,
        name=player.name,
        bot=player.bot,
        host=seat == table.host,
        away=player.away,
        left=player.left,
        profile_id=player.profile_id,
        display_name=display_name,
        quit=seat in table.quitters,
        rating=player.skill.rating if player.skill else None,
        left_because=table.left_because(seat),
    )
