"""The sensors. Each reads the ledger, and none reads its jobs one by one."""
