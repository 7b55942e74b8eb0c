"""Matches for a fee in play coins, where the winner takes both fees."""
