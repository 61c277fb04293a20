"""A workflow with a step for each outside call, so that a restart skips what is done."""

import asyncio
import time
from itertools import chain

from dbos import DBOS

from video_queue_tests.benchmarks.peers.clip_work import clip_work, prompts

finished = asyncio.Semaphore(0)


@DBOS.step()
async def submit(prompt):
    return await clip_work.submit(prompt)


@DBOS.step()
async def wait(prompt, provider_job_id):
    return await clip_work.wait(prompt, provider_job_id)


@DBOS.step()
async def collect(prompt, output_url):
    await clip_work.collect(prompt, output_url)


@DBOS.workflow()
async def make_clip(prompt):
    await collect(prompt, await wait(prompt, await submit(prompt)))
    finished.release()


def launch(url, queues):
    DBOS(config={"name": "clips", "system_database_url": url, "log_level": "ERROR"})
    DBOS.listen_queues(queues)
    DBOS.launch()


async def enqueue(url, count):
    launch(url, [])
    # Its default of one dequeue a second would cap it at `concurrency` clips a second.
    await DBOS.register_queue_async(
        "clips", worker_concurrency=clip_work.concurrency, polling_interval_sec=0.05
    )
    start = time.perf_counter()
    for prompt in chain.from_iterable(prompts(count)):
        await DBOS.enqueue_workflow_async("clips", make_clip, prompt)
    seconds = time.perf_counter() - start
    DBOS.destroy()
    return seconds


async def work(url, count):
    async with clip_work.opened():
        launch(url, ["clips"])
        for _ in range(count):
            await finished.acquire()
        await asyncio.to_thread(DBOS.destroy, workflow_completion_timeout_sec=10)
