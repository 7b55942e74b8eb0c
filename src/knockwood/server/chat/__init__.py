"""Stickers and messages at the table, and blocking and reporting."""
