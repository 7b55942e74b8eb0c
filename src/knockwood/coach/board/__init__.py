"""The analysis board: from a position as a player gives it to every move, ranked."""
