"""Keeping short the time in which a crash would leave an unsent attempt unknown."""

import asyncio
import threading
from collections import Counter

from sqlalchemy import select

from video_queue.ledger.tables import attempts
from video_queue.worker.threads import Threads
from video_queue_tests.crashes.books import ON_SQLITE
from video_queue_tests.crashes.crew import PATIENCE_SECONDS


@ON_SQLITE
def test_attempts_are_recorded_a_few_at_a_time(shop, books):
    shop.write_products(20, photos=1)
    shop.write_plan()
    shop.load()

    assert shop.work() == {"complete": 20}
    by_transaction = Counter(books.column(select(attempts.c.created_at)))
    assert max(by_transaction.values()) <= 8


def test_looking_up_a_host_does_not_wait_for_busy_threads():
    async def look_up():
        loop, done = asyncio.get_running_loop(), threading.Event()
        loop.set_default_executor(Threads(1))
        loop.run_in_executor(None, done.wait)
        try:
            return await asyncio.wait_for(loop.getaddrinfo("127.0.0.1", 80), PATIENCE_SECONDS)
        finally:
            done.set()

    assert asyncio.run(look_up())
