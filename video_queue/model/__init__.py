"""Shared records, the state table and the two hash recipes."""
