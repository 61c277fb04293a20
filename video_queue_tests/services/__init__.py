"""Real servers for tests and benchmarks, each on loopback with its own temporary folder."""

from video_queue_tests.services.pgbouncer import PgBouncer
from video_queue_tests.services.postgres import Postgres
from video_queue_tests.services.redis import Redis
from video_queue_tests.services.seaweedfs import SeaweedFS
from video_queue_tests.services.server import Server, free_port, require

__all__ = ["PgBouncer", "Postgres", "Redis", "SeaweedFS", "Server", "free_port", "require"]
