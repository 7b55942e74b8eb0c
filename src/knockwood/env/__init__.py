"""Gin Rummy for reinforcement learning."""
