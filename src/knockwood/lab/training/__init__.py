"""Self-play training of `master`. It needs the `train` extra."""
