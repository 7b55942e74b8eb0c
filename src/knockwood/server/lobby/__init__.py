"""Queues of players who want an opponent."""
