"""What a player has solved, and their puzzle rating."""
