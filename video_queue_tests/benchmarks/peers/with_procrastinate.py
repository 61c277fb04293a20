import time

import procrastinate

from video_queue.settings import read_settings
from video_queue_tests.benchmarks.peers.clip_work import clip_work, prompts

app = procrastinate.App(
    connector=procrastinate.PsycopgConnector(conninfo=read_settings().database_url)
)


@app.task(name="clip")
async def make_clip(prompt):
    await clip_work.whole(prompt)


async def enqueue(url, count):
    async with app.open_async():
        await app.schema_manager.apply_schema_async()
        start = time.perf_counter()
        for batch in prompts(count):
            await make_clip.batch_defer_async(*({"prompt": prompt} for prompt in batch))
        return time.perf_counter() - start


async def work(url, count):
    async with app.open_async(), clip_work.opened():
        await app.run_worker_async(concurrency=clip_work.concurrency, wait=False)
