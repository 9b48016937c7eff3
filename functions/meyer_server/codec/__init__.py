"""Serialises a game's versions for the log, and upgrades old formats as they are read."""
