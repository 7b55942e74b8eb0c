"""A server among others, or alone: leases, hints and presence. docs/scaling.md explains."""
