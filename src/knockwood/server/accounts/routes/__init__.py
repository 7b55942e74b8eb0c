"""Sessions, accounts and names over HTTP."""
