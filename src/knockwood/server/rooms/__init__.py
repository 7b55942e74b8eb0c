"""Private rooms, joined by a short code."""
