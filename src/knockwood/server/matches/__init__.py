"""A match in the database: its kind, its seats, its commands and its settlement."""
