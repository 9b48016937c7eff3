"""A profile's games: taking a seat at one, and listing them."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Final

from meyer_sdk.wire.profiles import GamePage, ListedGame

from ..channels import side_by_side
from ..component import component
from ..referee.applicant import ProfileApplicant, member_token
from ..referee.ledger import Ledger
from ..refusal import Refusal
from ..table.state import Table
from ..table.view import game_view
from ..texts.causes import Cause
from .accounts import Accounts
from .stored import FINISHED, Finished, Person, Tally
from .summaries import Summaries, is_over_for, without_open

MOST_OPEN_GAMES: Final = 30


@component
class MyGames:
    accounts: Accounts
    summaries: Summaries
    ledger: Ledger

    def member(
        self, person: Person, ruleset: str, nickname: str | None, seed: str | None
    ) -> ProfileApplicant:
        return ProfileApplicant(
            nickname or person.name,
            person.secret,
            seed,
            profile_id=person.id,
            nickname=nickname not in (None, person.name),
            skill=person.tallies.get(ruleset, Tally()).skill,
            take_note=partial(self._take_note, person.id),
        )

    def unfinished(self, person: Person, cursor: str, limit: int) -> GamePage:
        """Those that wait for this player first, and of those the one that has waited longest."""
        tables = filter(self._can_be_found, self._open_tables(person))
        by_place = {_place(person, table): table for table in tables}
        places = sorted(place for place in by_place if place > cursor)
        games = [self._entry(person, by_place[place]) for place in places[:limit]]
        return GamePage(games=games, next_cursor=places[limit - 1] if places[limit:] else None)

    def finished(self, person: Person, cursor: str, limit: int) -> GamePage:
        if not cursor:
            self._open_tables(person)  # A game that has only just ended is listed too.
        page = self.accounts.records.range(
            FINISHED, person.id, limit + 1, after=cursor, rising=False
        )

        def entry(finished: Finished) -> ListedGame | None:
            table = self.ledger.find(finished.game_id)
            if table is None or person.id not in table.profiles:
                return None
            return self._entry(person, table, finished.rating_change)

        numbers = list(page)
        games = side_by_side(entry, [page[number] for number in numbers[:limit]])
        more = numbers[limit - 1] if numbers[limit:] else None
        return GamePage(games=[*filter(None, games)], next_cursor=more)

    def with_room(self, person: Person) -> Person:
        """Refuses a profile that may take no new seat. Drops notes of games that are not open."""
        if person.banned:
            raise Refusal(Cause.BANNED)
        if len(person.open_games) < MOST_OPEN_GAMES:
            return person
        still_open = {table.id for table in self._open_tables(person)}
        if len(still_open) >= MOST_OPEN_GAMES:
            raise Refusal(Cause.TOO_MANY_GAMES)
        return without_open(person, *person.open_games.keys() - still_open)

    def _take_note(self, profile_id: str, table: Table) -> None:
        def note(person: Person) -> Person:
            person = self.with_room(without_open(person, table.id))
            return noted(person, table.id, table.version, self.ledger.clock())

        self.accounts.change(profile_id, note)

    def _open_tables(self, person: Person) -> list[Table]:
        """Settles those that turn out to be over. A seat that was noted may never have landed."""
        still_open = []
        for table in side_by_side(self.ledger.find, list(person.open_games)):
            if table and (player := table.profiles.get(person.id)):
                if is_over_for(player, table):
                    self.summaries.settle(person.id, table.id)
                else:
                    still_open.append(table)
        return still_open

    def _can_be_found(self, table: Table) -> bool:
        """A rematch that was opened, but never linked, is nobody's game."""
        previous_id = table.config.previous_id if table.version == 1 else None
        previous = self.ledger.find(previous_id) if previous_id else None
        return previous is None or previous.rematch_id == table.id

    def _entry(self, person: Person, table: Table, rating_change: int | None = None) -> ListedGame:
        player = table.profiles[person.id]
        if player.left_in:
            token, game = None, game_view(self.ledger.at(table, player.left_in).table, None)
        else:
            token = member_token(person.secret, table.id, player.seat)
            game = game_view(table, player.seat)
        return ListedGame(token=token, seat=player.seat, game=game, rating_change=rating_change)


def noted(person: Person, game_id: str, version: int, now: datetime) -> Person:
    """Written before the seat is, so that it is listed from the moment that it is given."""
    return replace(person, open_games={**person.open_games, game_id: version}, active_at=now)


def _place(person: Person, table: Table) -> str:
    """Sorts the unfinished games, and is their cursor."""
    if table.turn and table.turn.seat == table.profiles[person.id].seat:
        return f"A{table.turn.since:%Y%m%d%H%M%S}{table.id}"
    return f"{'B' if table.turn else 'C'}{table.id}"
