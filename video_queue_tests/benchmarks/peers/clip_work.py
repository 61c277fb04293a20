"""One clip's work, done with this product's own HTTP client, verifier and store."""

import asyncio
import time
from contextlib import aclosing, asynccontextmanager

from video_queue.media.probe import verify_video
from video_queue.model.buying.outcomes import Phase, Status
from video_queue.model.hashes import sha256
from video_queue.model.specs import ClipRequest
from video_queue.providers.registry import open_adapter, provider_settings
from video_queue.settings import read_settings
from video_queue.storage import keys, open_store
from video_queue_tests.simulator import MODELS, make_photo

BATCH = 5000


def prompts(count):
    """In batches, for the peers that enqueue in bulk."""
    for start in range(0, count, BATCH):
        yield [f"Hook a for Product {n}" for n in range(start, min(start + BATCH, count))]


class ClipWork:
    concurrency = provider_settings("atlas").max_in_flight

    @asynccontextmanager
    async def opened(self):
        settings = read_settings()
        self._store = open_store(settings)
        self._adapter = open_adapter("atlas", settings, self._store)
        self._photo = sha256(make_photo(0))
        async with aclosing(self._adapter):
            self._image_url = (await self._adapter.upload(self._request(""))).url
            yield

    async def whole(self, prompt):
        await self.collect(prompt, await self.wait(prompt, await self.submit(prompt)))

    async def submit(self, prompt):
        submission = await self._adapter.prepare(self._request(prompt), {}, self._image_url)
        async with self._adapter.connect(submission) as submit:
            return (await submit(time.time() + 60)).provider_job_id

    async def wait(self, prompt, provider_job_id):
        while True:
            await asyncio.sleep(self._adapter.settings.poll_seconds)
            status = await self._adapter.poll(self._request(prompt), provider_job_id, None)
            if status.phase is Phase.SUCCEEDED:
                return status.output_url

    async def collect(self, prompt, output_url):
        request = self._request(prompt)
        status = Status(phase=Phase.SUCCEEDED, label="completed", output_url=output_url)
        with self._store.temporary() as download:
            await self._adapter.fetch(request, status, download)
            await asyncio.to_thread(self._keep, download, keys.clip(request.key, 1))

    def _keep(self, download, key):
        self._store.promote(download, key, verify_video(download).sha256)

    def _request(self, prompt):
        return ClipRequest("atlas", MODELS["atlas"], prompt, self._photo, "9:16", 6, {})


clip_work = ClipWork()
