"""Adapters for the services that make footage. Their shapes stay in this package."""
