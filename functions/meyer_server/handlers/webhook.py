"""Takes webhooks from their queue, and delivers them."""

from ..wiring.following import Followers
from . import loaded
from .aws import WIRING

handler = loaded(Followers(WIRING).webhook)
