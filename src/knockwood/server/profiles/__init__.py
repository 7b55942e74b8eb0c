"""A player's statistics and match history."""
