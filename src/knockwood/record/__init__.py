"""A whole match with every card open, and its `.gin` text. docs/records.md has the format."""
