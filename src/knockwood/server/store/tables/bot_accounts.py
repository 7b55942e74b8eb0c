"""Bots that players own, and their tokens."""
