"""Where things are kept. Nothing here knows what a game is."""
