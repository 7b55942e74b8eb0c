"""Records, replays and the coach."""
