"""Matches in memory: the cache, the scheduler, the journal and the sockets that watch."""
