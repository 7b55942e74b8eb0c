"""Play money: the ledger and its audit."""
