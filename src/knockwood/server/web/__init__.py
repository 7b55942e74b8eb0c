"""What every route shares: errors, guards, rate limits and the client's files."""
