"""Puts an arena player online as a bot account. It uses only the public API."""
