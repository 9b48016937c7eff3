"""What a profile has won and lost, its ratings, and the leaderboards."""
