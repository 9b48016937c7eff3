"""Measurements of speed, size and playing strength."""
