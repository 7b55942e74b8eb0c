"""Matches that were played on a device, joining the history afterwards."""
