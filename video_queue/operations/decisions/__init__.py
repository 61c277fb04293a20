"""Carrying out a person's decisions about jobs, words and catalogs."""
