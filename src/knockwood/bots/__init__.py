"""Computer players. They see only a `View`, and need only the standard library."""
