"""Many matches at once, as .gin files in one zip archive."""
