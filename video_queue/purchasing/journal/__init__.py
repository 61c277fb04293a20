"""The journal in the store, from which a restored or lost ledger catches up."""
