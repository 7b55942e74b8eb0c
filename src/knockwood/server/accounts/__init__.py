"""Signing up, in and out, and what spans features: merging, exporting and deleting."""
