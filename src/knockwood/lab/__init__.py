"""Measuring bots and training them."""
