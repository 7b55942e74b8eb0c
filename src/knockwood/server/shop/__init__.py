"""Cosmetics to buy and equip. None of them reaches the game."""
