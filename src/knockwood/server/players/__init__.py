"""Who a player is: identity, names, passwords and sessions."""
