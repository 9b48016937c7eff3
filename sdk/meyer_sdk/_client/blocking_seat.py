"""The seat that blocks. Each call runs its namesake in `seat` to the end."""

from collections.abc import Generator, Sequence
from typing import Generic, Self

from ..wire.answers import Advice, GameT_co, MoveOdds, Update
from ..wire.base import Input
from ..wire.learning import Choices
from ..wire.table import BotLevel, Reaction, Settings
from ..wire.unions import Event
from .connection import Fields
from .feed import OnReaction
from .running import iterate, run
from .seat import AsyncSeatHandle, MoveT_contra


class SeatHandle(Generic[GameT_co, MoveT_contra]):
    """A seat at a table. `create_game`, `join_game` and `resume` make one."""

    def __init__(self, calls: AsyncSeatHandle[GameT_co, MoveT_contra]) -> None:
        self._calls = calls

    @property
    def token(self) -> str:
        """With the game's id, all that `resume` needs. Keep it secret."""
        return self._calls.token

    @property
    def seat(self) -> int:
        return self._calls.seat

    @property
    def game(self) -> GameT_co:
        """The newest view that this handle has seen."""
        return self._calls.game

    @property
    def commitment(self) -> str:
        """The commitment that this handle saw first. Store it to verify after a restart."""
        return self._calls.commitment

    @property
    def seeds(self) -> tuple[str, ...]:
        """The seeds that this handle sent, and that must have been used. Store them too."""
        return self._calls.seeds

    def __repr__(self) -> str:
        return f"<{type(self).__name__} seat {self.seat} of game {self.game.id}>"

    def add_bot(self, level: BotLevel = "normal", *, name: str | None = None) -> Update[GameT_co]:
        """Seats a bot. For the host, in the lobby."""
        return run(self._calls.add_bot(level, name=name))

    def change_table(
        self,
        *,
        options: Input | Fields | None = None,
        settings: Settings | Fields | None = None,
        order: Sequence[int] | None = None,
        expected_version: int | None = None,
    ) -> Update[GameT_co]:
        """Changes the lobby, by default as it now stands. For the host.

        What is left out or None stays as it is. 0 turns `turn_seconds` or `forfeit_after` off.
        """
        call = self._calls.change_table(
            options=options, settings=settings, order=order, expected_version=expected_version
        )
        return run(call)

    def start(
        self,
        *,
        order: Sequence[int] | None = None,
        first_seat: int | None = None,
        seed: str | None = None,
    ) -> Update[GameT_co]:
        """Starts the game, as host or with `anyone_starts`. The seed is random unless given."""
        return run(self._calls.start(order=order, first_seat=first_seat, seed=seed))

    def play(self, move: MoveT_contra, *, expected_version: int | None = None) -> Update[GameT_co]:
        """Makes a move, by default from `game`. After a `VersionConflict`, `game` is current."""
        return run(self._calls.play(move, expected_version=expected_version))

    def refresh(self) -> GameT_co:
        """Reads the game anew."""
        return run(self._calls.refresh())

    def wait_for_turn(self, *, timeout: float | None = None) -> GameT_co:
        """The game, once this seat is on turn or the game is over. May raise `WaitTimedOut`."""
        return run(self._calls.wait_for_turn(timeout=timeout))

    def watch(
        self, *, after: int | None = None, on_reaction: OnReaction | None = None
    ) -> Generator[Update[GameT_co], None, None]:
        """What happens after the version in `game`, each event once and in order, to the end."""
        return iterate(self._calls.watch(after=after, on_reaction=on_reaction))

    def events(
        self, *, after: int = 0, reveal: bool = False, public: bool = False
    ) -> Generator[Event, None, None]:
        """The events of every version above `after`. `public` gives a spectator's reading."""
        return iterate(self._calls.events(after=after, reveal=reveal, public=public))

    def get_version(self, version: int) -> GameT_co:
        """The game as this seat saw it at that version."""
        return run(self._calls.get_version(version))

    def odds(self) -> list[MoveOdds]:
        """The chance that the dice favour each legal move, by what this seat knows."""
        return run(self._calls.odds())

    def choices(self) -> Choices:
        """Each legal move in words, and why each other card in the hand cannot be played."""
        return run(self._calls.choices())

    def advice(self, *, version: int | None = None) -> Advice:
        """What `expert` would play from this seat's knowledge, now or at an earlier version."""
        return run(self._calls.advice(version=version))

    def set_away(self, away: bool = True, *, seat: int | None = None) -> Update[GameT_co]:
        """Lets a bot play this seat, or one that keeps the table waiting. False: comes back."""
        return run(self._calls.set_away(away, seat=seat))

    def react(self, reaction: Reaction) -> None:
        """Tells those who watch with `on_reaction`. Twice in two seconds is `RateLimited`."""
        run(self._calls.react(reaction))

    def remove_player(self, seat: int, *, erase: bool = False) -> None:
        """Removes a person or a bot, and with `erase` the name. For the host, in the lobby."""
        run(self._calls.remove_player(seat, erase=erase))

    def leave(self, *, erase: bool = False, only_in_lobby: bool = False) -> None:
        """Leaves for good. The token then serves only to `erase` the name, now or later.

        With `only_in_lobby`, a game that has started raises `WrongStatus`, and the seat is kept.
        """
        run(self._calls.leave(erase=erase, only_in_lobby=only_in_lobby))

    def rematch(self, *, seed: str | None = None) -> Self:
        """This player's seat in the follow-up game."""
        return type(self)(run(self._calls.rematch(seed=seed)))

    def verify(self) -> None:
        """Checks the finished game, with `commitment` and `seeds`. Raises `VerificationFailed`."""
        run(self._calls.verify())
