"""Mines puzzles from self-play. It needs the `train` extra."""
