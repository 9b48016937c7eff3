"""How long a silent socket is trusted. A dead one looks the same, and only a poll can tell."""

from typing import Final

from ..wire.unions import Game

MAX_SILENCE: Final = 30
_MIN_LOSS: Final = 5
_SECONDS_FOR_A_POLL: Final = 1


def silence_allowed(game: Game) -> float:
    """The seconds after which to poll, so that a player loses at most a quarter of a timed turn."""
    you = next((player for player in game.players if player.seat == game.you), None)
    if you is None:
        return MAX_SILENCE
    turn_seconds = game.settings.turn_seconds
    if game.status == "lobby" and not (you.host or game.starts_at):
        turn_seconds = 0  # The host may yet choose the shortest turn, and start.
    if turn_seconds is None:
        return MAX_SILENCE
    return min(MAX_SILENCE, max(_MIN_LOSS, turn_seconds / 4) - _SECONDS_FOR_A_POLL)
