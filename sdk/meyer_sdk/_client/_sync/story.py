# Generated from ../_async/story.py by ./scripts/generate-sync. Do not edit.
"""Which events a watch has yet to tell, so that each comes once and in order."""

from datetime import datetime
from typing import Any

from ..._errors import InvalidRequest
from ...wire.answers import Update
from ...wire.unions import Event
from .game_api import GameApi


class Story:
    def __init__(self, api: GameApi, after: int) -> None:
        self._api = api
        self._start = self._version = after
        self._restores = api.newest.known.restores
        # A restored game uses version numbers again, so a version is known by its time too.
        self._told: dict[int, datetime] = {}

    def news(self, update: Update) -> Update[Any] | None:
        """The update with the events not yet told. None if it changes nothing."""
        try:
            return self._news(update)
        except InvalidRequest:
            # If the referee was restored just after that view, the next one will make up for it.
            self._api.game()
            if self._api.newest.known.restores == self._restores:
                raise
            return None

    def _news(self, update: Update) -> Update[Any] | None:
        api = self._api
        version, restores = update.game.version, api.newest.known.restores
        is_restored = restores != self._restores or api.view.version < self._version
        if not is_restored and version <= self._version:
            return None
        events = None if is_restored else self._following(update)
        if events is None:
            start = min(self._start, version)
            events = [e for e in self._events(start, version) if not self._was_told(e)]
            self._start = start
        self._told |= {event.version: event.at for event in events}
        self._version, self._restores = version, restores
        return Update(game=update.game, events=events)

    def _following(self, update: Update) -> list[Event] | None:
        """The events since the last version told. None if a restore has undone that version."""
        last = self._version
        if update.events and update.game.version == last + 1:
            return update.events
        events = self._events(last - 1 if last in self._told else last, update.game.version)
        if all(self._was_told(event) for event in events if event.version == last):
            return [event for event in events if event.version > last]
        return None

    def _was_told(self, event: Event) -> bool:
        return self._told.get(event.version) == event.at

    def _events(self, after: int, up_to: int) -> list[Event]:
        return [event for event in self._api.events(after) if event.version <= up_to]
