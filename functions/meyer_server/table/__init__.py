"""What all games share: the lobby, seats, timers and results. Pure, with no I/O."""
