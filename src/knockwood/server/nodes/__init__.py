"""A server among others, or alone: leases, notifications and presence."""
