"""A match's socket, and the matches to come back to."""
