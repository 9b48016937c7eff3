"""Keeps profiles' lists and stats in step with their games."""

from ..wiring.following import Followers
from . import loaded
from .aws import WIRING

handler = loaded(Followers(WIRING).summaries)
