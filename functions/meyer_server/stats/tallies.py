"""A profile's stats, and what one game adds to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final

from meyer_sdk import Result

from ..accounts.personal import PersonalKind
from ..accounts.profile import Account
from ..rating import Skill, after_game
from ..table.play import result_if_ended
from ..table.state import Table


@dataclass(frozen=True)
class Tally:
    played: int = 0
    won: int = 0
    lost: int = 0
    rated_games: int = 0
    skill: Skill | None = None


@dataclass(frozen=True)
class Stats:
    tallies: Mapping[str, Tally] = field(default_factory=dict)
    """By ruleset."""


# A profile's wins, losses and ratings.
STATS: Final = PersonalKind(
    "stats",
    Stats,
    erased="at once",
    export=lambda _, __, stats: [
        {"ruleset": ruleset, **vars(tally.skill)}
        for ruleset, tally in stats.tallies.items()
        if tally.skill
    ],
)


def tally_of(account: Account, ruleset: str) -> Tally:
    return account.get(STATS).tallies.get(ruleset, Tally())


def is_decided(table: Table, seat: int) -> bool:
    """Whether the seat's result can be counted. A quitter's or an erased seat's need not wait."""
    if table.play is None or table.config.scripted or seat not in table.order:
        return False
    return table.status == "finished" or seat in table.quitters or table.players[seat].erased


def with_game(tally: Tally, table: Table, seat: int) -> tuple[Tally, int | None]:
    """Returns the tally with this game counted, and the change in rating if it was rated."""
    result = table.result or result_if_ended(table, "players_left")
    has_quit = seat in table.quitters
    tally = replace(
        tally,
        played=tally.played + 1,
        won=tally.won + (seat in result.winners and not has_quit),
        lost=tally.lost + (seat in result.losers or has_quit),
    )
    if seat not in table.rated_seats:
        return tally, None
    before = tally.skill or Skill()
    after = _skill_after(before, table, seat, result)
    rated = replace(tally, skill=after, rated_games=tally.rated_games + 1)
    return rated, after.rating - before.rating


def _skill_after(present: Skill, table: Table, seat: int, result: Result) -> Skill:
    """The others count as they were at seating, so nothing that they do later can cancel it."""
    place_of = {seat: number for number, place in enumerate(result.places) for seat in place}
    others = (other for other in table.rated_seats if other != seat)
    if seat in table.quitters:  # A quitter beats nobody, not even those who quit before.
        others = (other for other in others if place_of[other] < place_of[seat])
    opponents = [(table.players[other].skill or Skill(), place_of[other]) for other in others]
    return after_game(present, place_of[seat], opponents) if opponents else present
