import time

import asyncpg
from pgqueuer import PgQueuer, Queries
from pgqueuer.types import QueueExecutionMode

from video_queue_tests.benchmarks.peers.clip_work import clip_work, prompts


async def enqueue(url, count):
    queries = Queries.from_asyncpg_connection(await asyncpg.connect(url))
    await queries.install()
    start = time.perf_counter()
    for batch in prompts(count):
        await queries.enqueue(["clip"] * len(batch), [p.encode() for p in batch], [0] * len(batch))
    return time.perf_counter() - start


async def work(url, count):
    queuer = PgQueuer.from_asyncpg_connection(await asyncpg.connect(url))

    @queuer.entrypoint("clip")
    async def make_clip(job):
        await clip_work.whole(job.payload.decode())

    async with clip_work.opened():
        await queuer.qm.run(
            mode=QueueExecutionMode.drain, max_concurrent_tasks=clip_work.concurrency
        )
