"""Unrated matches against a bot, played here or on a device."""
