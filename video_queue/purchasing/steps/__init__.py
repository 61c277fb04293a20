"""The outside I/O of each step of a purchase. The rest of `purchasing` records the results."""
