"""Checking a finished game against its secret. `docs/fairness.md` says what that proves."""

from .game import verify

__all__ = ["verify"]
