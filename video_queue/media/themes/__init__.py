"""Themes: how they are read and run, and the five that are built in."""
