"""No queue and no database: the most that any of them could do."""

import asyncio
from itertools import chain

from video_queue_tests.benchmarks.peers.clip_work import clip_work, prompts


async def enqueue(url, count):
    pass


async def work(url, count):
    waiting = chain.from_iterable(prompts(count))

    async def lane():
        for prompt in waiting:
            await clip_work.whole(prompt)

    async with clip_work.opened():
        await asyncio.gather(*(lane() for _ in range(clip_work.concurrency)))
