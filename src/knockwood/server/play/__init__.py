"""Matches in play: from a socket, through the database, to the other seat."""
