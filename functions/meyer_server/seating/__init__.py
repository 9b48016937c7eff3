"""Taking a seat: by creating a game, by joining one, or in a rematch."""
