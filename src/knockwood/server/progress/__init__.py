"""Reviews of finished matches, kept so that a player can see how they improve."""
