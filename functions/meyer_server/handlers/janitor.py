"""Erases and deletes."""

from ..wiring.following import Followers
from . import loaded
from .aws import WIRING

handler = loaded(Followers(WIRING).janitor)
