"""A player's answers to puzzles. Their devices work out the rating and the streak from these."""
