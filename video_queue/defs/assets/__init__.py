"""The four assets, from a stored file to its videos, and what the UI shows of them."""
