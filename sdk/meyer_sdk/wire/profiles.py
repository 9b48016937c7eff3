"""The models for profiles, sessions, lists of games and leaderboards."""

from datetime import datetime

from pydantic import Field

from .base import Model
from .unions import Game


class Stats(Model):
    """How a profile has done at one ruleset, in games that were started and not scripted."""

    ruleset: str
    played: int
    won: int
    lost: int
    rating: int | None = Field(description="Null before the first rated game.")
    rated_games: int


class Profile(Model):
    """A person across games, within one app."""

    id: str
    name: str
    created_at: datetime
    stats: list[Stats] = Field(description="For each ruleset that the profile has played.")


class Session(Model):
    """One device's way into a profile."""

    token: str = Field(repr=False, description="Begins with `profile.`. Keep it secret.")
    profile: Profile


class LinkCode(Model):
    """What a person types on another device, to be signed in there too. It works once."""

    code: str = Field(repr=False)
    expires_at: datetime


class ListedGame(Model):
    """One of a profile's games."""

    token: str | None = Field(repr=False, description="The seat's. Null if the player has left.")
    seat: int
    game: Game = Field(description="For one who has left, a spectator's view of that moment.")
    rating_change: int | None = Field(description="Null unless the game has been rated.")


class GamePage(Model):
    """Some of a profile's games."""

    games: list[ListedGame]
    next_cursor: str | None = Field(description="The next page's `cursor`. Null on the last.")


class LeaderboardEntry(Model):
    """A profile's place among the best."""

    rank: int = Field(description="From 1. Equal ratings share a rank.")
    profile_id: str
    name: str
    rating: int
    rated_games: int


class Leaderboard(Model):
    """An app's best profiles at one ruleset."""

    entries: list[LeaderboardEntry]
