"""Quick games: seating strangers together as they arrive, with no matching process."""
