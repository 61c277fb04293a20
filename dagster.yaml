# The Dagster instance of `video-queue up`, and of `dagster dev` in the checkout.
# Storage is SQLite. `up` adds Postgres when VIDEO_QUEUE_DATABASE_URL is set.
telemetry:
  enabled: false

nux:
  enabled: false

run_queue:
  dequeue_interval_seconds: 1

# Ends runs that died while starting or stopping. The sensors end those that died at work.
run_monitoring:
  enabled: true
  poll_interval_seconds: 30

# Takes up a backfill's run that died, so that the backfill can still succeed. video-queue's own
# jobs opt out with a tag, since a sensor launches them again or they hold a person's decision.
run_retries:
  enabled: true
  max_retries: 3
  retry_on_asset_or_op_failure: false

# A long import must not delay the other sensors.
sensors:
  use_threads: true
  num_workers: 3

retention:
  sensor:
    purge_after_days:
      skipped: 1
      failure: 7
      success: 30
