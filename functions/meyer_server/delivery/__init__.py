"""Posting to a receiver outside the service, and trying again when that fails."""
