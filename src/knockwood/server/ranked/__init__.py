"""Rated matches found through the lobby, and what they pay."""
