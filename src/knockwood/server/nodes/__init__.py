"""A server among others, or alone: leases, hints and presence. docs/architecture.md explains."""
