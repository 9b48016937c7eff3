"""The newest view of one game, which a late answer never takes backwards, but a restore does."""

import threading
from typing import NamedTuple

from ..wire.unions import Game


class Known(NamedTuple):
    """What is known of a game at one moment."""

    game: Game | None = None
    restores: int = 0
    """How often the referee has been seen to go back to a backup."""


class Newest:
    def __init__(self) -> None:
        self.known = Known()
        self._lock = threading.Lock()

    def keep_if_newer(self, game: Game, asked_at: Known | None = None) -> None:
        """Takes a view that may be old: a push, or the first answer to a repeated request."""
        with self._lock:
            held, restores = self.known
            if asked_at and asked_at.restores != restores:
                return  # It may be of the game that the restore undid.
            if held is None or game.version > held.version:
                self.known = Known(game, restores)

    def keep_current(self, game: Game, asked_at: Known) -> None:
        """Takes a view that was the referee's newest at some moment after `asked_at`.

        It cannot be behind what was known by then, unless the referee has been restored.
        """
        with self._lock:
            held, restores = asked_at
            is_behind = held is not None and game.version <= held.version and game != held
            if is_behind and restores == self.known.restores:
                self.known = Known(game, restores + 1)
        self.keep_if_newer(game, asked_at)
