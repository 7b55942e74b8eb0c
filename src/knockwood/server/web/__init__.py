"""What every route shares: its dependencies, its errors, the guards and the client's files."""
