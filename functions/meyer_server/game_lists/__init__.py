"""A profile's games. A seat is noted before it is taken, and settled once its game is over."""
