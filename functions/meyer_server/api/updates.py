"""Sending each socket its own viewer's update."""

import time
from collections.abc import Callable
from typing import Final

from meyer_sdk import Update
from meyer_sdk.wire.answers import Problem
from meyer_sdk.wire.socket import PushedError, PushedReaction, PushedUpdate

from ..channels import Mapper, Sockets
from ..component import component
from ..refusal import Refusal
from ..table.commit import Commit
from ..table.state import Table
from ..table.view import UpdateViews
from ..telemetry import Telemetry
from ..texts.causes import Cause
from ..texts.language import Language, negotiate
from .problems import problem_for
from .subscriptions import Subscription, Subscriptions

_MESSAGE_BYTES: Final = 32_000  # The gateway's largest frame is 32 KB.
_SECONDS_PER_BROADCAST: Final = 2


class Messages(dict[tuple[int | None, str], str]):
    """One version's update, written once for each seat and language that asks."""

    def __init__(self, commit: Commit, seen_by: UpdateViews) -> None:
        self.commit, self._seen_by = commit, seen_by

    def __missing__(self, viewer: tuple[int | None, str]) -> str:
        seat, language = viewer[0], negotiate(viewer[1])
        return self.setdefault(viewer, _message(self._seen_by(seat, language), language))


@component
class Updates:
    views_of: Callable[[Commit], UpdateViews]
    subscriptions: Subscriptions
    sockets: Sockets
    each: Mapper
    telemetry: Telemetry

    def messages(self, commit: Commit) -> Messages:
        return Messages(commit, self.views_of(commit))

    def send(self, listener: Subscription, messages: Messages, newest: Table) -> None:
        """Sends the update, or ends a subscription whose token no longer works, and says so."""
        if _may_listen(listener, newest):
            self._send(listener.socket_id, messages[listener.seat, listener.language])
            return
        self.subscriptions.remove(listener.socket_id)
        refusal, language = Refusal(Cause.TOKEN_WRONG), negotiate(listener.language)
        self.send_problem(listener.socket_id, problem_for(refusal, language, listener.socket_id))

    def send_reaction(self, table: Table, reaction: PushedReaction) -> None:
        listeners = [
            listener
            for listener in self.subscriptions.to(table.id)
            if listener.reactions and _may_listen(listener, table)
        ]
        message = reaction.model_dump_json()
        self.send_to_all(listeners, lambda listener: self._send(listener.socket_id, message))

    def send_to_all(
        self, listeners: list[Subscription], send: Callable[[Subscription], None]
    ) -> None:
        give_up_at, missed = time.monotonic() + _SECONDS_PER_BROADCAST, list[Subscription]()

        def reach(listener: Subscription) -> None:
            if time.monotonic() > give_up_at:
                missed.append(listener)  # A crowd must not hold up other games. The rest will poll.
                return
            try:
                send(listener)
            except Exception as error:
                # The client fetches what it missed. A retry would resend to all the others.
                self.telemetry.failure("push", error, game_id=listener.game_id)
                missed.append(listener)

        self.each(reach, _players_first(listeners))
        self.telemetry.count("PushErrors" for _ in missed)

    def send_problem(self, socket_id: str, problem: Problem) -> None:
        self._send(socket_id, PushedError(problem=problem).model_dump_json())

    def _send(self, socket_id: str, message: str) -> None:
        if not self.sockets.send(socket_id, message):
            self.subscriptions.remove(socket_id)


def _may_listen(listener: Subscription, table: Table) -> bool:
    if listener.seat is None:
        return True
    player = table.players.get(listener.seat)
    return player is not None and player.is_person and player.token_since <= listener.since


def _message(update: Update, language: Language) -> str:
    # Every version has events, so a client knows an update without them for a gap.
    for events in (update.events, []):
        message = PushedUpdate(game=update.game, events=events).model_dump_json()
        if len(message.encode()) <= _MESSAGE_BYTES:
            return message
    # On a transient error, a client of any release reads the game over HTTP.
    problem = problem_for(Refusal(Cause.TOO_LARGE_TO_PUSH), language, update.game.id)
    return PushedError(problem=problem).model_dump_json()


def _players_first(listeners: list[Subscription]) -> list[Subscription]:
    """Puts one socket of each seat first, so that no player's many sockets crowd another out."""
    first_of_seat = {listener.seat: listener for listener in reversed(listeners)}
    return sorted(listeners, key=lambda one: one.seat is None or first_of_seat[one.seat] is not one)
