"""A player's coins, as they see them."""
