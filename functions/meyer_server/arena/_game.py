"""Plays one game directly on a ruleset, with no table or log."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache, reduce
from random import Random
from typing import Any, Final, TypeAlias

from meyer_sdk import BotLevel, Fairness, Move, Player, Settings, Turn
from meyer_sdk.wire.base import Input
from meyer_sdk.wire.derivation import commitment_to

from ..games.chance import Chance, Source
from ..games.ruleset import JOINING_BOTS, AnyRuleset, Illegal, Opening, Standing
from ..games.seating import Seating
from ..table.state import MAX_VERSION

Contestant: TypeAlias = BotLevel | Callable[[Any, Random], Move]

_NOON: Final = datetime(2026, 1, 1, 12, tzinfo=UTC)


class ArenaError(ValueError):
    """The arena's arguments are invalid, or a bot chose an illegal move."""


def play(
    rules: AnyRuleset, options: Input, seats: Sequence[Contestant], first_seat: int, rng: Random
) -> Standing:
    """Plays a game to its end. Each bot sees its own view, and a function moves only on turn."""
    secret = rng.randbytes(32).hex()
    chance, blank = Chance(Source(secret)), _blank_view(rules, options, len(seats), secret)
    state = rules.initial(options, Seating(tuple(range(len(seats)))))

    def view(seat: int, version: int) -> Any:
        seen = {"state": rules.view(state, seat), "legal_moves": rules.legal_moves(state, seat)}
        turn = _turn(rules.on_turn(state).seat)
        return blank.model_copy(update={"version": version, "you": seat, "turn": turn, **seen})

    def make(seat: int, move: Move) -> Any:
        try:
            return reduce(rules.evolve, rules.decide(state, seat, move, chance), state)
        except Illegal as illegal:
            why = rules.explain(illegal.reason).en
            raise ArenaError(f"The bot chose {move!r}, which is not legal. {why}") from None

    state = reduce(rules.evolve, rules.start(state, Opening(first_seat), chance), state)
    for version in range(1, MAX_VERSION):
        if (standing := rules.standing(state)).ended:
            return standing
        seat = rules.on_turn(state).seat
        game, bot = view(seat, version), seats[seat]
        state = make(
            seat, bot(game, rng) if callable(bot) else rules.choose(bot, game, state, rng)[0]
        )
        for other in rules.bystanders(state) if rules.on_turn(state).seat != seat else ():
            while seats[other] in JOINING_BOTS and (move := rules.join_in(view(other, version))):
                state = make(other, move)
    return standing._replace(ended="too_long")


def _blank_view(rules: AnyRuleset, options: Input, players: int, secret: str) -> Any:
    return rules.game.model_construct(
        id="00000000",
        status="playing",
        options=options,
        scripted=False,
        settings=Settings(),
        players=[_player(seat) for seat in range(players)],
        order=list(range(players)),
        result=None,
        rematch_id=None,
        fairness=Fairness(commitment=commitment_to(secret), secret=None),
    )


@cache
def _player(seat: int) -> Player:
    name = f"Player {seat}"
    return Player(
        seat=seat, name=name, display_name=name, bot=None, host=False, away=False, left=False
    )


@cache
def _turn(seat: int) -> Turn:
    return Turn(seat=seat, since=_NOON, deadline=None, away_from=None)
