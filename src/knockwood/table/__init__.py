"""A match with seats: commands in, one message per seat out. No I/O and no clock of its own."""
