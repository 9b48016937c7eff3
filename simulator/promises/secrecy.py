"""Nobody sees a die, a card or a secret that the rules hide from them."""

from ..history import Json
from ..outcome import Outcome, Sighting
from .registry import promise


@promise
def no_event_shows_what_is_hidden(outcome: Outcome) -> None:
    for seen in outcome.sightings:
        if seen.asked_to_reveal:
            assert seen.game.finished, f"{seen.source} revealed a game in play"
            assert seen.game.settings["reveal"], f"{seen.source} revealed a game that never is"
            continue
        for event in seen.events:
            shown = [name for name in _hidden_fields(event, seen.seats) if event[name] is not None]
            assert not shown, f"{seen.source} showed seats {seen.seats} {event}"


@promise
def no_view_shows_what_is_hidden(outcome: Outcome) -> None:
    for seen in outcome.sightings:
        if not (view := seen.view):
            continue
        assert view["you"] in (None, *seen.seats), f"{seen.source} gave seat {view['you']}'s view"
        if view["fairness"]["secret"]:
            assert view["result"], f"{seen.source} gave the secret before the end"
            assert seen.game.settings["reveal"], f"{seen.source} gave the secret"
        state = view["state"] or {}
        if own := state.get("dice") or state.get("hand") or state.get("value"):
            known = _own(seen)
            assert known, f"{seen.source} showed {own} to seat {view['you']}, who has seen nothing"
            assert sorted(own) == sorted(known), f"{seen.source} showed {own}, and not {known}"


@promise
def who_has_left_sees_no_more(outcome: Outcome) -> None:
    for seen in outcome.sightings:
        if seen.view and seen.view["you"] is not None:
            left = seen.game.seats[seen.view["you"]].left
            assert not left or seen.view["version"] < left.number, seen.source


@promise
def only_sockets_that_asked_hear_reactions(outcome: Outcome) -> None:
    history = outcome.history
    asked = {(socket, one["game_id"]) for socket, one in history.subscriptions if one["reactions"]}
    for push in history.pushes:
        if push.message["type"] == "reaction":
            assert (push.socket_id, push.message["game_id"]) in asked, push


def _hidden_fields(event: Json, seats: set[int]) -> tuple[str, ...]:
    is_own = event.get("seat") in seats
    match event["type"]:
        case "dice_rolled" if not event["shown"] and (event["blind"] or not is_own):
            return ("dice", "value")
        case "hand_rolled" if not is_own:
            return ("dice",)
        case "cards_dealt" | "cards_drawn" if not is_own:
            return ("cards",)
        case "deck_shuffled":
            return ("deck",)
    return ()


def _own(seen: Sighting) -> list[Json]:
    """The dice or the cards that the viewer had seen and still held, at that version."""
    own: list[Json] = []
    for event in seen.game.events_until(seen.view["version"]):
        is_own = event.get("seat") == seen.view["you"]
        match event["type"]:
            case "dice_rolled":
                own = event["dice"] if is_own and not event["blind"] else []
            case "hand_rolled" if is_own:
                own = event["dice"]
            case "cards_dealt" | "cards_drawn" | "pile_picked_up" if is_own:
                own = own + event["cards"]
            case "cards_led" | "cards_added" | "pile_transferred" if is_own:
                own = [card for card in own if card not in event["cards"]]
            case "card_beaten" | "cover_exchanged" if is_own:
                own = [card for card in (*own, event.get("taken_back")) if card]
                own.remove(event["card"])
    return own
