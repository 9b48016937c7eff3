"""Every game can be read as it was played, verifies, and is not stuck."""

from datetime import datetime
from typing import Final

from pydantic import TypeAdapter

import meyer_sdk

from ..history import Json
from ..outcome import Outcome
from .registry import promise

_VIEW: Final[TypeAdapter[meyer_sdk.Game]] = TypeAdapter(meyer_sdk.Game)
_EVENTS: Final = TypeAdapter(list[meyer_sdk.Event])
_NEVER_SHOWN: Final = (
    "founded",
    "token_issued",
    "suffix_issued",
    "terms_set",
    "chance_used",
    "turn_kept",
)


@promise
def no_game_is_stuck(outcome: Outcome) -> None:
    """At rest, a table can only be waiting for a person who has all the time in the world."""
    for game, last in outcome.last_versions.items():
        if game.deleted or (game.finished and game.finished.number <= last.number):
            continue
        assert last is game.versions[-1], f"{game.id} moved on only because it was read"
        assert not game.quick, f"the quick game {game.id} is still {game.status}"
        if game.turn:
            assert last.person_on_turn is not None, f"{game.id} waits for a bot"
            assert not game.turn["deadline"], f"the turn in {game.id} never ran out"


@promise
def a_turn_begins_again_only_if_its_timeout_is_late(outcome: Outcome) -> None:
    """Late is by over ten seconds, and a turn begins again three times at most."""
    for game in outcome.games.values():
        deadline, restarts = "", 0
        for version in game.versions:
            first = version.events[0]
            if first["type"] in ("turn_started", "turn_timed_out"):
                late = datetime.fromisoformat(first["at"]) - datetime.fromisoformat(deadline)
                is_owed = late.total_seconds() > 10 and restarts < 3
                assert is_owed == (first["type"] == "turn_started"), f"{game.id}: {first}, {late}"
            for event in version.of_type("turn_started"):
                deadline, restarts = event["deadline"], restarts + 1 if event is first else 0


@promise
def a_defender_waits_for_the_others_to_add(outcome: Outcome) -> None:
    for game in outcome.games.values():
        open_from = None
        for event in game.events_until(len(game.versions)):
            if event["type"] == "turn_started":
                open_from = event["open_from"]
            elif open_from and event["type"] in (
                "card_beaten",
                "pile_transferred",
                "pile_picked_up",
            ):
                at, due = map(datetime.fromisoformat, (event["at"], open_from))
                assert at >= due, f"{game.id}: {event} came before {open_from}"


@promise
def whoever_is_on_turn_has_a_move(outcome: Outcome) -> None:
    for seen in outcome.sightings:
        if seen.view and seen.view["turn"] and seen.view["turn"]["seat"] == seen.view["you"]:
            assert seen.view["legal_moves"], seen.source


@promise
def every_game_is_served_whole(outcome: Outcome) -> None:
    for game in outcome.games.values():
        if game.deleted:
            assert game not in outcome.records, f"{game.id} is deleted, and still served"
        elif game.settings["spectators"] or game in outcome.records:
            assert game in outcome.records, f"{game.id} is not served"
            view, events = outcome.records[game]
            written = [
                e for e in game.events_until(view["version"]) if e["type"] not in _NEVER_SHOWN
            ]
            assert (view["version"], view["result"]) == (len(game.versions), game.result), game.id
            assert list(map(_mark, events)) == list(map(_mark, written)), f"{game.id} has changed"


@promise
def every_finished_game_verifies(outcome: Outcome) -> None:
    for game, (view, events) in outcome.records.items():
        if game.finished and game.settings["reveal"] and not game.scripted:
            commitment = game.versions[0].of_type("game_created")[0]["commitment"]
            record = _VIEW.validate_python(view), _EVENTS.validate_python(events)
            try:
                meyer_sdk.verify(*record, commitment=commitment)
            except meyer_sdk.VerificationFailed as failure:
                raise AssertionError(f"{game.id}: {failure}") from failure


@promise
def the_places_follow_from_who_went_out_and_who_quit(outcome: Outcome) -> None:
    for game in outcome.games.values():
        if game.finished and game.order:
            places = game.places_at(game.finished.number)
            assert game.result["places"] == places, f"{game.id}: {game.result}, not {places}"


def _mark(event: Json) -> object:
    return event["version"], event["type"], event.get("seat"), event["at"]
