"""Checking a finished game against its secret. `docs/fairness.md` says what that proves."""

from .record import verify

__all__ = ["verify"]
