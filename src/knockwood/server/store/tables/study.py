"""Solved puzzles, and what the coach found in finished matches."""
