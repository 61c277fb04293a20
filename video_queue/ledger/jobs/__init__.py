"""Selecting, leasing and moving jobs."""
