# Generated from ../_async/seat.py by ./scripts/generate-sync. Do not edit.
"""The seat handle: the calls that a player makes at one table."""

import secrets
from collections.abc import Collection, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Generic, Self, cast

from ..._verify import verify
from ...events import GameStarted, PlayerJoined
from ...wire.answers import Advice, GameT_co, MoveOdds, Odds, Seat, Update
from ...wire.base import Input
from ...wire.learning import Choices
from ...wire.moderation import ReportReason
from ...wire.table import BotLevel, Reaction, Settings
from ...wire.unions import Event, Game
from ..encoding import Fields, idempotency_header
from ..responses import Response
from ..types import MoveT_contra
from .connection import Connection
from .game_api import GameApi, Tokens
from .watch import OnReaction, wait_for_turn, watch


def _random_seed() -> str:
    return secrets.token_hex(16)


class SeatHandle(Generic[GameT_co, MoveT_contra]):
    """A seat at a table. `create_game`, `join_game` and `resume` make one.

    One that came from a profile's handle, or from the `rematch` of such a one, fetches its new
    token after a sign-out and sends the refused request once more. It raises `Unauthorized` if its
    session was ended or the player has left, and `Banned` after a ban.

    A late answer never takes `game` backwards, but a referee that has gone back to a backup does,
    at the next read or refused move. A seat that was taken after the backup is then `Unauthorized`
    or `GameNotFound`.
    """

    def __init__(self, api: GameApi, game: Game, seed: str | None = None) -> None:
        self._api = api
        api.newest.keep_if_newer(game)
        self._commitment = game.fairness.commitment
        self._seeds = [] if seed is None else [seed]
        # Every seed sent with `start` or `rematch`. The referee uses the first that reaches it,
        # and the response to that request may have been lost.
        self._start_seeds: set[str] = set()
        self._rematch_seeds: set[str] = set()

    @classmethod
    def _from_response(
        cls,
        connection: Connection,
        profile_token: str | None,
        response: Response,
        seed: str | None = None,
    ) -> Self:
        seat = response.read(Seat)
        api = GameApi(connection, seat.game.id, Tokens(seat.token, profile_token))
        return cls(api, seat.game, seed)

    @classmethod
    def _from_join(
        cls,
        connection: Connection,
        profile_token: str | None,
        response: Response,
        seed: str,
        sent: Collection[str],
    ) -> Self:
        """The handle for a join. If it was replayed, the seed in use may be any of `sent`."""
        replayed = response.is_replayed
        handle = cls._from_response(connection, profile_token, response, None if replayed else seed)
        if replayed:
            handle._record_accepted_seed(PlayerJoined, sent)
        return handle

    @property
    def token(self) -> str:
        """With the game's id, all that `resume` needs. Keep it secret. A sign-out replaces it."""
        return cast(str, self._api.tokens.seat)

    @property
    def seat(self) -> int:
        return cast(int, self._api.view.you)

    @property
    def game(self) -> GameT_co:
        """The newest view that this handle has seen.

        Its `state` is None in the lobby, though a type checker does not make you prove otherwise.
        """
        return cast(GameT_co, self._api.view)

    @property
    def commitment(self) -> str:
        """The commitment that this handle saw first. Store it to verify after a restart."""
        return self._commitment

    @property
    def seeds(self) -> tuple[str, ...]:
        """The seeds that this handle sent, and that must have been used.

        Store them after each join, quick game, rematch and start, since a handle from `resume` has
        none. Where a call may be a repeat, its seed is listed only if the game has it. So a host
        whose only `start` leaves no seed here has been ignored.
        """
        return tuple(self._seeds)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} seat {self.seat} of game {self._api.view.id}>"

    def add_bot(self, level: BotLevel = "normal", *, name: str | None = None) -> Update[GameT_co]:
        """Seats a bot. For the host, in the lobby."""
        body = {"level": level, "name": name}
        return self._api.command("POST", "/bots", body, idempotency_header())

    def invite(self, profile_id: str) -> None:
        """Invites a friend of this seat's profile. The host's invitation opens a `locked` table."""
        self._api.send("POST", "/invitations", {"profile_id": profile_id})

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
        if expected_version is None:
            # Refresh first, or a player who has joined since `game` would cause a conflict.
            self.refresh()
            expected_version = self._api.view.version
        body = {
            "options": options,
            "settings": settings,
            "order": None if order is None else list(order),
            "expected_version": expected_version,
        }
        return self._api.command("PATCH", "", body)

    def start(
        self,
        *,
        order: Sequence[int] | None = None,
        first_seat: int | None = None,
        seed: str | None = None,
    ) -> Update[GameT_co]:
        """Starts the game, as host or with `anyone_starts`. The seed is random unless given."""
        # Use a new seed for each call: a refused start has shown its seed to the referee while
        # players, with seeds of their own, can still join.
        seed = _random_seed() if seed is None else seed
        self._start_seeds.add(seed)
        body = {
            "order": None if order is None else list(order),
            "first_seat": first_seat,
            "seed": seed,
        }
        update = self._api.command("POST", "/start", body)
        if any(isinstance(event, GameStarted) for event in update.events):
            self._seeds.append(seed)
        elif not self._start_seeds.intersection(self._seeds):
            self._record_accepted_seed(GameStarted, self._start_seeds)
        return update

    def play(self, move: MoveT_contra, *, expected_version: int | None = None) -> Update[GameT_co]:
        """Makes a move, by default from `game`. After a 409, `game` is current."""
        version = self._api.view.version if expected_version is None else expected_version
        body = {"move": move, "expected_version": version}
        return self._api.command("POST", "/moves", body)

    def refresh(self) -> GameT_co:
        """Reads the game anew."""
        self._api.game()
        return self.game

    def wait_for_turn(self, *, timeout: float | None = None) -> GameT_co:
        """The game, once this seat is on turn or the game is over. May raise `WaitTimedOut`.

        It outlasts outages and follows a restore, as `watch` does.
        """
        wait_for_turn(self._api, timeout)
        return self.game

    def watch(
        self, *, after: int | None = None, on_reaction: OnReaction | None = None
    ) -> Generator[Update[GameT_co], None]:
        """What happens after the version in `game`, each event once and in order, to the end.

        It polls every second while it has no socket, and checks a silent one by a poll. So a dead
        socket costs a player at most a quarter of `turn_seconds`, or five seconds if that is
        longer, and nobody more than half a minute. It waits out connection errors, 429, 5xx and a
        stopped stack, trying at least once a minute, and also a Wi-Fi login page once the referee
        has answered.

        If the referee goes back to a backup, it yields the game as it then stands, with the events
        that it has not told. There may be none, and their versions may be ones that you have seen,
        so draw that view from scratch.

        `on_reaction`, a plain function, is not called for a player whom this seat's profile has
        blocked. Reactions, your own too, come by the socket alone, so none is heard while that is
        down. The profile's blocks are read when another profile first reacts, which can hold the
        loop up for three seconds. A block by this client counts at once, and one on another device
        within ten seconds. Until a read has succeeded since this client's last block or unblock,
        all other profiles' reactions are dropped.
        """
        after = self._api.view.version if after is None else after
        return watch(self._api, after, on_reaction)

    def events(
        self, *, after: int = 0, reveal: bool = False, public: bool = False
    ) -> Generator[Event, None]:
        """The events of every version above `after`. `public` gives a spectator's reading."""
        return self._api.events(after, reveal=reveal, public=public)

    def get_version(self, version: int) -> GameT_co:
        """The game as this seat saw it at that version."""
        return cast(GameT_co, self._api.version(version))

    def odds(self, *, version: int | None = None) -> list[MoveOdds]:
        """The chance that the dice favour each legal move, now or at an earlier version."""
        return (self._api.send("GET", "/odds", query={"version": version})).read(Odds).odds

    def choices(self) -> Choices:
        """Each legal move in words, and why each other card in the hand cannot be played."""
        return (self._api.send("GET", "/choices")).read(Choices)

    def advice(self, *, version: int | None = None) -> Advice:
        """What `expert` would play from this seat's knowledge, now or at an earlier version."""
        return (self._api.send("GET", "/advice", query={"version": version})).read(Advice)

    def set_away(self, away: bool = True, *, seat: int | None = None) -> Update[GameT_co]:
        """Lets a bot play this seat, or one that keeps the table waiting. False: comes back."""
        path = f"/players/{self.seat if seat is None else seat}"
        return self._api.command("PATCH", path, {"away": away})

    def react(self, reaction: Reaction) -> None:
        """Tells those who watch with `on_reaction`. Twice in two seconds is `RateLimited`."""
        # Never retry: reactions have no idempotency key, so one could be delivered twice, and late.
        once = replace(self._api, connection=replace(self._api.connection, max_retries=0))
        once.send("POST", "/reactions", {"reaction": reaction})

    def report(self, seat: int, reason: ReportReason, *, note: str | None = None) -> None:
        """Reports a seat to those who run the app, also after `leave`. A repeat replaces it."""
        self._api.report(seat, reason, note)

    def remove_player(self, seat: int, *, erase: bool = False) -> None:
        """Removes a person or a bot, and with `erase` the name. For the host, in the lobby."""
        self._api.send("DELETE", f"/players/{seat}", query={"erase": erase})
        if seat != self.seat:
            self.refresh()

    def leave(self, *, erase: bool = False, only_in_lobby: bool = False) -> None:
        """Leaves for good. The token then serves only to `report`, and to `erase` the name.

        With `only_in_lobby`, a game that has started raises `WrongStatus`, and the seat is kept.
        """
        query = {"erase": erase, "only_in_lobby": only_in_lobby}
        self._api.send("DELETE", f"/players/{self.seat}", query=query)

    def rematch(self, *, seed: str | None = None) -> Self:
        """This player's seat in the follow-up game.

        It is `WrongStatus` if that has been deleted. One who missed it gets their seat in the
        evening's next game, which is `WrongStatus` until the others open that, and `Forbidden` if
        they were removed from a game in between.
        """
        seed = _random_seed() if seed is None else seed
        self._rematch_seeds.add(seed)
        response = self._api.send("POST", "/rematch", {"seed": seed})
        connection, profile_token = self._api.connection, self._api.tokens.profile
        return self._from_join(connection, profile_token, response, seed, self._rematch_seeds)

    def verify(self) -> None:
        """Checks the finished game, with `commitment` and `seeds`. Raises `VerificationFailed`.

        It fails if a restore undid this handle's start, since the referee then saw a seed and did
        not use it.
        """
        game = self._api.game()
        # Without a secret the referee refuses `reveal`, so skip the events. `verify` then says why.
        events = [event for event in self.events(reveal=True)] if game.fairness.secret else []
        verify(game, events, commitment=self.commitment, seeds=self.seeds)

    def _record_accepted_seed(
        self, kind: type[GameStarted | PlayerJoined], sent: Collection[str]
    ) -> None:
        """Adds to `seeds` the one of `sent` that the referee used, as the game's events show."""
        with closing(self.events()) as events:
            for event in events:
                if isinstance(event, kind) and event.seed in sent:
                    self._seeds.append(cast(str, event.seed))
                    return
                if isinstance(event, GameStarted):
                    return
