"""What workers share: heartbeats, leases and uploads; and the heartbeats of Dagster's runs."""
