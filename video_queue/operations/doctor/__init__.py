"""Checking an installation against the real database, store and providers."""
