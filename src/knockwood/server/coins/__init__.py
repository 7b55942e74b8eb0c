"""Play money: the ledger, what earns coins, and the audit."""
