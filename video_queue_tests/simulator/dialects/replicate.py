"""Replicate: no cost in its replies, a history by cursor, and outputs that it erases."""

import hashlib
import time
from datetime import datetime

from aiohttp import web

from video_queue_tests.simulator.core import Order
from video_queue_tests.simulator.dialects.base import Dialect, expect, iso
from video_queue_tests.simulator.files import address, output_link
from video_queue_tests.simulator.mishaps import Mishap

_PAGE_SIZE = 100
_REQUEST_FIELDS = {"version", "input", "stream", "webhook", "webhook_events_filter"}
_ENDINGS = {
    Mishap.FAILED_REFUNDED: ("failed", "Prediction failed: CUDA out of memory"),
    Mishap.FAILED_CHARGED: ("canceled", None),
    Mishap.MODERATED: ("failed", "The input or output was flagged as sensitive. (E005)"),
}


class Replicate(Dialect):
    name = "replicate"
    key_variable = "REPLICATE_API_TOKEN"
    model = "kwaivgi/kling-v3-video"
    bad_input_status = 422

    def routes(self):
        return [
            web.get("/v1/account", self.keyed(self.ping)),
            web.post("/v1/files", self.keyed(self.upload)),
            web.post("/v1/models/{owner}/{name}/predictions", self.keyed(self.submit)),
            web.post("/v1/predictions", self.keyed(self.submit)),
            web.get("/v1/predictions/{id}", self.keyed(self.poll)),
            web.get("/v1/predictions", self.keyed(self.history)),
        ]

    def error_body(self, status, text):
        return {"title": "Request failed", "detail": text, "status": status}

    def refusal(self, mishap):
        if mishap is Mishap.RATE_LIMITED:
            return self.error(429, "Request was throttled. Expected available in 1 second.")
        return super().refusal(mishap)

    def account(self):
        return {"type": "organization", "username": "shop", "name": "Shop", "github_url": None}

    async def upload(self, request):
        link, content = self.upload_address(request), (await request.post())["content"]
        data = content.file.read()
        await self.take_upload(request, data, link)
        checksum = hashlib.sha256(data).hexdigest()
        file = {
            "id": checksum[:32],
            "name": content.filename,
            "content_type": content.content_type,
            "size": len(data),
            "etag": checksum,
            "checksums": {"sha256": checksum},
            "metadata": {},
            "created_at": iso(time.time()),
            "expires_at": iso(time.time() + 86400),
            "urls": {"get": link},
        }
        return web.json_response(file, status=201)

    async def read_order(self, request):
        body = await request.json()
        expect(body.keys() <= _REQUEST_FIELDS, "additional properties are not allowed")
        model = "/".join(request.match_info.values()) or body["version"].partition(":")[0]
        given = body["input"]
        inputs = self.schema_of(model).model_validate(given)
        if inputs.kind != "clip":
            return self.part_order(model, inputs, given)
        still = self.still_at(given.get("image") or given["start_image"])
        return Order(model, inputs.prompt, still, inputs.duration, given)

    def receipt(self, request, job):
        starting = {"status": "starting", "output": None, "error": None}
        return web.json_response(self.describe(request, job) | starting, status=201)

    def describe(self, request, job):
        status, error = _ENDINGS.get(job.fate, ("succeeded", None))
        erased = job.done and job.erased
        return {
            "id": job.id,
            "model": job.order.model,
            "version": "hidden",
            "status": status if job.done else "processing",
            "input": None if erased else job.order.echo,
            "output": output_link(request, job) if job.done and job.output and not erased else None,
            "error": error if job.done else None,
            "data_removed": erased,
            "created_at": iso(job.charge.created_at),
            "started_at": iso(job.charge.created_at),
            "completed_at": iso(job.charge.ready_at) if job.done else None,
            "logs": "",
            "metrics": {"predict_time": 41.2} if job.done else {},
            "urls": {"get": address(request, f"/v1/predictions/{job.id}")},
        }

    async def history(self, request):
        await self.open_history(request)
        after = request.query.get("created_after", iso(0))
        jobs = self.core.listed(self.name, datetime.fromisoformat(after).timestamp())
        before = float(request.query.get("cursor", "inf"))
        older = [job for job in jobs if job.charge.created_at < before]
        page, following = older[:_PAGE_SIZE], None
        if len(older) > len(page):
            following = str(request.url.update_query(cursor=repr(page[-1].charge.created_at)))
        results = [self.describe(request, job) for job in page]
        return web.json_response({"results": results, "next": following})
