"""Bots that players own and run themselves."""
