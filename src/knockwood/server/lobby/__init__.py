"""Finding an opponent for a ranked match."""
