"""Heartbeats of workers and of Dagster runs."""
