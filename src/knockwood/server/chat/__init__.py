"""What players say at the table."""
