"""OpenAI's `/v1/videos` as vLLM-Omni serves it for Wan: a multipart submit, and jobs in memory."""

import time

from aiohttp import web

from video_queue_tests.simulator.core import Order, Still
from video_queue_tests.simulator.dialects.atlas import Atlas
from video_queue_tests.simulator.dialects.base import Dialect
from video_queue_tests.simulator.files import send_output
from video_queue_tests.simulator.mishaps import Mishap
from video_queue_tests.simulator.part_schemas import PART_SCHEMAS


class OpenAICompatible(Dialect):
    name = "openai-compatible"
    key_variable = "VIDEO_QUEUE_OPENAI_COMPATIBLE_API_KEY"
    model = "Wan-AI/Wan2.2-I2V-A14B-Diffusers"
    unknown_model_status = 400

    def routes(self):
        return [
            web.get("/v1/videos", self.keyed(self.ping)),
            web.get("/v1/models", self.keyed(self.ping)),
            web.post("/v1/chat/completions", self.chat),
            web.post("/v1/audio/speech", self.submit_of("speech", is_synchronous=True)),
            web.post("/v1/videos", self.keyed(self.submit)),
            web.get("/v1/videos/{id}", self.keyed(self.poll)),
            web.get("/v1/videos/{id}/content", self.keyed(self.content)),
        ]

    async def chat(self, request):
        """Atlas has the same path, and is told apart by its model."""
        is_atlas = (await request.json()).get("model") in PART_SCHEMAS[Atlas.name]
        dialect = Atlas(self.core) if is_atlas else self
        return await dialect.submit_of("text", is_synchronous=True)(request)

    def error_body(self, status, text):
        return {"error": {"code": status, "message": text}}

    def refusal(self, mishap):
        if mishap is Mishap.NO_CREDIT:
            error = {"code": "insufficient_quota", "message": "You exceeded your current quota"}
            return web.json_response({"error": error}, status=429)
        if mishap is Mishap.RATE_LIMITED:
            return self.error(429, "Too many requests", {"Retry-After": "1"})
        return super().refusal(mishap)

    def account(self):
        newest = [self._video(job) for job in self.core.listed(self.name)[:1] if not job.forgotten]
        return {"object": "list", "data": newest, "has_more": False}

    async def read_order(self, request):
        fields = {
            name: value.file.read() if isinstance(value, web.FileField) else value
            for name, value in (await request.post()).items()
        }
        form = self.schema_of(fields.get("model", self.model)).model_validate(fields)
        width, height = map(int, form.size.split("x"))
        flaw = None
        if width % 16 or height % 16:
            flaw = f"{width} and {height} are not both divisible by 16"
        still = Still.read(form.input_reference)
        return Order(self.model, form.prompt, still, int(form.seconds), form.size, flaw)

    def receipt(self, request, job):
        queued = {"status": "queued", "progress": 0, "error": None, "expires_at": None}
        return web.json_response(self._video(job) | queued)

    def poll_reply(self, description):
        return web.json_response(description, status=500 if description.get("error") else 200)

    def describe(self, request, job):
        return self._video(job)

    async def content(self, request):
        return await send_output(self.core, request, self.job_of(request))

    def _video(self, job):
        order = job.order
        video = {
            "id": job.id,
            "object": "video",
            "model": order.model,
            "prompt": order.prompt,
            "seconds": str(order.duration),
            "size": order.echo,
            "created_at": int(job.charge.created_at),
            "progress": 100 if job.done else 50,
        }
        if not job.done:
            return video | {"status": "in_progress"}
        if job.failed:
            code = "moderation_blocked" if job.fate is Mishap.MODERATED else 500
            error = {"code": code, "message": order.flaw or "No video"}
            return video | {"status": "failed", "error": error}
        expires_at = int(time.time()) + (-60 if job.erased else 3600)
        return video | {"status": "completed", "expires_at": expires_at, "error": None}
