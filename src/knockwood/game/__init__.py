"""The rules of Gin Rummy. Nothing here does I/O or imports the rest of Knockwood."""
