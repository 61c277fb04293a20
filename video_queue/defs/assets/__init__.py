"""The assets, from a stored file to its feeds, and what the UI shows of them."""
