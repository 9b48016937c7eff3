"""What one game adds to a profile's stats and rating."""

from dataclasses import replace

from meyer_sdk import Result

from ..rating import Skill, after_game
from ..table.play import result_if_ended
from ..table.state import Table
from .stored import Person, Tally


def is_decided(table: Table, seat: int) -> bool:
    """A quitter's place is known at once. An erased seat is counted as it stands, or never."""
    if table.play is None or table.config.scripted or seat not in table.order:
        return False
    return table.status == "finished" or seat in table.quitters or table.players[seat].erased


def counted(person: Person, table: Table, seat: int) -> tuple[Person, int | None]:
    """The profile with this game counted, and the change in its rating."""
    result, ruleset = table.result or result_if_ended(table, "players_left"), table.config.ruleset
    was, change = person.tallies.get(ruleset, Tally()), None
    tally = replace(
        was,
        played=was.played + 1,
        won=was.won + (seat in result.winners),
        lost=was.lost + (seat in result.losers),
    )
    if seat in table.rated_seats:
        before = was.skill or Skill()
        skill = _skill_after(before, table, seat, result)
        tally = replace(tally, skill=skill, rated_games=was.rated_games + 1)
        change = skill.rating - before.rating
    return replace(person, tallies={**person.tallies, ruleset: tally}), change


def _skill_after(present: Skill, table: Table, seat: int, result: Result) -> Skill:
    """The others count as they were at seating, so nothing that they do later can cancel it."""
    place_of = {seat: number for number, place in enumerate(result.places) for seat in place}
    others = (other for other in table.rated_seats if other != seat)
    opponents = [(table.players[other].skill or Skill(), place_of[other]) for other in others]
    return after_game(present, place_of[seat], opponents)
