"""Follows the log's stream."""

from ..wiring.following import Followers
from . import loaded
from .aws import WIRING

handler = loaded(Followers(WIRING).fanout)
