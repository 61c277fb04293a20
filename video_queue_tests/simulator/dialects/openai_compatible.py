"""OpenAI's `/v1/videos`: a multipart submit, and content that needs the key."""

import re
import time

from aiohttp import web

from video_queue_tests.simulator.core import Order, Still
from video_queue_tests.simulator.dialects.base import Dialect, expect
from video_queue_tests.simulator.files import send_output
from video_queue_tests.simulator.mishaps import Mishap


class OpenAICompatible(Dialect):
    name = "openai-compatible"
    key_variable = "VIDEO_QUEUE_OPENAI_COMPATIBLE_API_KEY"
    model = "Wan-AI/Wan2.2-I2V-A14B-Diffusers"

    def routes(self):
        return [
            web.post("/v1/videos", self.keyed(self.submit)),
            web.get("/v1/videos/{id}", self.keyed(self.poll)),
            web.get("/v1/videos/{id}/content", self.keyed(self.content)),
        ]

    def error_body(self, status, text):
        return {"error": {"code": None, "message": text}}

    def refusal(self, mishap):
        if mishap is Mishap.NO_CREDIT:
            error = {"code": "insufficient_quota", "message": "You exceeded your current quota"}
            return web.json_response({"error": error}, status=429)
        if mishap is Mishap.RATE_LIMITED:
            return self.error(429, "Too many requests", {"Retry-After": "1"})
        return super().refusal(mishap)

    async def read_order(self, request):
        form = await request.post()
        expect(re.fullmatch(r"\d+x\d+", form["size"]), "size must be WIDTHxHEIGHT")
        still = Still.read(form["input_reference"].file.read())
        return Order(form["model"], form["prompt"], still, int(form["seconds"]))

    def describe(self, request, job):
        video = {"id": job.id, "object": "video", "created_at": int(job.charge.created_at)}
        if not job.done:
            return video | {"status": "in_progress", "progress": 50}
        if job.failed:
            code = "moderation_blocked" if job.fate is Mishap.MODERATED else "server_error"
            return video | {"status": "failed", "error": {"code": code, "message": "No video"}}
        expires_at = int(time.time()) + (-60 if job.erased else 3600)
        return video | {"status": "completed", "expires_at": expires_at, "error": None}

    async def content(self, request):
        return await send_output(self.core, request, self.job_of(request))
