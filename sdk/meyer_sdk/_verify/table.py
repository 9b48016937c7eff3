"""The audit that all rulesets share: the commitment, the seeds, and the order of events."""

from functools import reduce
from typing import Any

from ..events import GameCreated, GameFinished, GameStarted, PlayerJoined, PlayerLeft, TableEvent
from ..wire.derivation import MAX_BOUND, NO_SEEDS, mix
from ..wire.table import UnknownEvent
from ..wire.unions import Event, Game
from .audit import Audit, Chance, audit_of
from .checks import Mismatch, Unverifiable, expect, require


class TableAudit:
    def __init__(self, game: Game, secret: str) -> None:
        self.seeds: list[str] = []
        self.version = 0
        self.finished = False
        self._game = game
        self._secret = secret
        self._seated: set[int] = set()
        self._ruleset_audit: Audit[Any] | None = None

    def check_event(self, event: Event) -> None:
        self._check_nothing_is_skipped(event)
        in_lobby = not (self._ruleset_audit or self.finished)
        match event:
            case UnknownEvent():
                # An unknown event may have used dice or cards, so no later one can be checked.
                raise Unverifiable("it is newer than this SDK, so upgrade meyer-sdk")
            case GameCreated():
                expect("commitment", event.commitment, self._game.fairness.commitment)
            case PlayerJoined() if in_lobby:
                self._join(event)
            case PlayerLeft(seat=seat) if in_lobby:
                require(seat in self._seated, f"seat {seat} was never taken")
                self._seated.remove(seat)
            case GameStarted() if in_lobby:
                self._start(event)
            case PlayerJoined() | GameStarted():
                raise Mismatch("the lobby has closed")
            case GameFinished():
                expect("result", event.result, self._game.result)
                self.finished = True
            case _ if isinstance(event, TableEvent):
                pass
            case _ if self._ruleset_audit and not self.finished:
                self._ruleset_audit.check_event(event)
            case _:
                raise Mismatch("the game is not being played")

    def check_state(self) -> None:
        expect("legal_moves", self._game.legal_moves, [])
        if self._ruleset_audit:
            require(self._game.state, "state is missing")
            self._ruleset_audit.check_state()
        else:
            expect("state", self._game.state, None)

    def _check_nothing_is_skipped(self, event: Event) -> None:
        if self.version == 0 and not (isinstance(event, GameCreated) and event.version == 1):
            raise Unverifiable("the events should begin with game_created, in version 1")
        if event.version not in (self.version, self.version + 1):
            raise Unverifiable(
                f"it follows version {self.version}, so events are missing or misplaced"
            )
        self.version = event.version

    def _join(self, event: PlayerJoined) -> None:
        require(0 <= event.seat < MAX_BOUND, f"no table has a seat {event.seat}")
        require(event.seat not in self._seated, f"seat {event.seat} is taken")
        self._seated.add(event.seat)
        if event.seed is not None:
            require(not event.bot, "a bot has no seed, since the referee would be choosing it")
            self.seeds.append(event.seed)

    def _start(self, event: GameStarted) -> None:
        if event.seed is not None:
            self.seeds.append(event.seed)
        expect("seed_digest", event.seed_digest, reduce(mix, self.seeds, NO_SEEDS))
        require(self._seated, "nobody is seated")
        expect("the seats in order", sorted(event.order), sorted(self._seated))
        expect("order", event.order, self._game.order)
        chance = Chance(self._secret, event.seed_digest, event.order)
        self._ruleset_audit = audit_of(self._game.ruleset)(self._game, chance)
