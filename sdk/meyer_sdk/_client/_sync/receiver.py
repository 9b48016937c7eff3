# Generated from ../_async/receiver.py by ./scripts/generate-sync. Do not edit.
"""Receiving a game's views from the socket, or by polling while that is down or silent."""

import math
from typing import Final

from ...wire.answers import Update
from ...wire.socket import PushedReaction, PushedUpdate
from ..polling import silence_allowed
from ..sync_io import unless
from .game_api import GameApi
from .subscription import LONGEST_WAIT, Subscription

_POLL_SECONDS: Final = 1
_SECONDS_TO_SUBSCRIBE: Final = 2
_NEVER: Final = -math.inf


class Receiver:
    def __init__(self, api: GameApi, wants_reactions: bool) -> None:
        self.reactions: list[PushedReaction] = []
        self._wants_reactions = wants_reactions
        self._api = api
        self._io = api.connection.io
        # If what broke the socket lasts, the poll will raise it.
        self._subscription = Subscription(
            api.connection, {"update": PushedUpdate, "reaction": PushedReaction}, self._poll_now
        )
        self._begin()

    def receive(self, give_up_at: float) -> Update | None:
        """Waits a moment for the next view, which may be an old one. Returns None if none came."""
        subscription = self._subscription
        if self._must_begin_again():
            subscription.begin_again()
            self._begin()
        # A socket is read before a poll that is due: it only seems silent if the caller was busy.
        if self._heard_at == _NEVER or (not subscription.is_open and self._is_poll_due()):
            return self._poll()
        if subscription.is_due:
            self._subscribe()
        wait = self._seconds_towards(min(self._poll_at(), give_up_at))
        try:
            push = subscription.receive(wait)
        except TimeoutError:
            return self._poll() if self._is_poll_due() else None
        if isinstance(push, PushedReaction) and self._wants_reactions:
            self.reactions.append(push)
        return self._handle_update(push) if isinstance(push, PushedUpdate) else None

    def pause(self, until: float) -> None:
        """Waits until then, or until the client is woken."""
        while self._io.now() < until and not self._must_begin_again():
            self._io.sleep(self._seconds_towards(until))

    def reset(self) -> None:
        """Drops the socket. Polls now, and connects again after a pause."""
        self._subscription.drop()

    def _begin(self) -> None:
        self._began_with = self._interruptions()
        self._version = 0
        self._poll_now()

    def _poll_now(self) -> None:
        self._heard_at = _NEVER

    def _interruptions(self) -> tuple[int, int]:
        """Counts what a subscription may not have survived: wakes and restores."""
        return self._api.connection.sockets.wakes, self._api.newest.known.restores

    def _must_begin_again(self) -> bool:
        return self._interruptions() != self._began_with

    def _poll_at(self) -> float:
        if self._subscription.is_live:
            return self._heard_at + silence_allowed(self._api.view)
        seconds = _SECONDS_TO_SUBSCRIBE if self._subscription.is_open else _POLL_SECONDS
        return self._heard_at + seconds

    def _is_poll_due(self) -> bool:
        return self._io.now() >= self._poll_at()

    def _seconds_towards(self, moment: float) -> float:
        return max(0, min(moment - self._io.now(), LONGEST_WAIT))

    def _subscribe(self) -> None:
        api = self._api
        poll_at = self._heard_at + silence_allowed(api.view)
        request = {
            "action": "subscribe",
            "game_id": api.game_id,
            "token": api.tokens.seat,
            "language": api.connection.language,
            "reactions": self._wants_reactions,
        }
        self._subscription.open(
            request, give_up=lambda: self._must_begin_again() or self._io.now() >= poll_at
        )
        if self._subscription.is_open:
            self._heard_at = self._io.now()

    def _poll(self) -> Update | None:
        try:
            game = unless(self._must_begin_again, self._api.game)
        except TimeoutError:
            return None
        if self._subscription.is_open and game.version > self._version:
            self.reset()  # The socket missed this version, so its subscription may be lost.
        self._version, self._heard_at = game.version, self._io.now()
        if self._subscription.is_ping_due:
            self._subscription.ping()
        return Update(game=game, events=[])

    def _handle_update(self, pushed: PushedUpdate) -> Update | None:
        game, newest = pushed.game, self._api.view
        if game.version < self._version or (game.version == newest.version and game != newest):
            # Only a poll can tell a late push from a restored game.
            self._poll_now()
            return None
        if self._must_begin_again():
            return None
        if game.version > self._version or not self._subscription.is_live:
            self._heard_at = self._io.now()
        self._subscription.confirm()
        self._version = game.version
        self._api.newest.keep_if_newer(game)
        return Update(game=game, events=pushed.events)
