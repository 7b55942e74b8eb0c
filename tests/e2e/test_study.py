"""Studying: the analysis board, the daily puzzle, and a player's own mistakes."""
