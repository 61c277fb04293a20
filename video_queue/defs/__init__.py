"""Dagster's assets, checks, op graph, sensors and resources."""
