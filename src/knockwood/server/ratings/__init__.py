"""Glicko-2 ratings and the leaderboard."""
