"""Records and the coach over HTTP."""
