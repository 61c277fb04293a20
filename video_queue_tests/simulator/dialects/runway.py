"""Runway: costs in credits, no task list, and 400 when the credit runs out."""

import uuid
from decimal import Decimal

from aiohttp import web

from video_queue_tests.simulator.core import Order
from video_queue_tests.simulator.dialects.base import Dialect, expect, iso
from video_queue_tests.simulator.files import address, output_link
from video_queue_tests.simulator.mishaps import Mishap

_VERSION = "2024-11-06"
_MAX_DATA_URI = 5 * 1024**2


def _credits(dollars):
    cents = Decimal(str(dollars)) * 100
    return int(cents) if cents == int(cents) else float(cents)


class Runway(Dialect):
    name = "runway"
    key_variable = "RUNWAYML_API_SECRET"
    model = "gen4_turbo"
    refunds = (Mishap.FAILED_REFUNDED,)
    unknown_model_status = 400

    def routes(self):
        return [
            web.get("/v1/organization", self.keyed(self.ping)),
            web.post("/v1/uploads", self.keyed(self.initiate_upload)),
            web.post("/runway-uploads", self.upload),
            web.post("/v1/image_to_video", self.keyed(self.submit)),
            web.post("/v1/text_to_image", self.submit_of("still")),
            web.post("/v1/text_to_speech", self.submit_of("speech")),
            web.get("/v1/tasks/{id}", self.keyed(self.poll)),
        ]

    def keyed(self, handler):
        async def versioned(request):
            if request.headers.get("X-Runway-Version") != _VERSION:
                return self.error(400, "The API version is missing or unknown")
            return await handler(request)

        return super().keyed(versioned)

    def error_body(self, status, text):
        return {"error": text}

    def refusal(self, mishap):
        if mishap is Mishap.NO_CREDIT:
            return self.error(400, "You do not have enough credits to run this task.")
        return super().refusal(mishap)

    def account(self):
        return {
            "creditBalance": _credits(self.core.options.balance),
            "tier": {"maxMonthlyCreditSpend": 10_000, "models": {}},
            "usage": {"models": {}},
        }

    async def initiate_upload(self, request):
        uri, target = f"runway://{uuid.uuid4().hex}", address(request, "/runway-uploads")
        return web.json_response({"runwayUri": uri, "uploadUrl": target, "fields": {"key": uri}})

    async def upload(self, request):
        form = await request.post()
        await self.take_upload(request, form["file"].file.read(), form["key"])
        return web.Response(status=204)

    async def read_order(self, request):
        body = await request.json()
        inputs = self.schema_of(body["model"], "clip").model_validate(body)
        expect(len(inputs.prompt_image) <= _MAX_DATA_URI, "promptImage is over 5 MB")
        still = self.still_at(inputs.prompt_image)
        return Order(inputs.model, inputs.prompt_text, still, inputs.duration)

    def receipt(self, request, job):
        return web.json_response({"id": job.id} | self._estimate())

    def describe(self, request, job):
        task = {"id": job.id, "createdAt": iso(job.charge.created_at)}
        if not job.done:
            return task | {"status": "RUNNING", "progress": 0.5} | self._estimate()
        task["cost"] = {"credits": 0 if job.charge.refunded else _credits(job.charge.cost)}
        if job.failed:
            code = "SAFETY.INPUT.IMAGE" if job.fate is Mishap.MODERATED else "INTERNAL"
            return task | {"status": "FAILED", "failure": "No video", "failureCode": code}
        output = [output_link(request, job)] if job.output else []
        return task | {"status": "SUCCEEDED", "output": output}

    def _estimate(self):
        return {"estimatedCost": {"credits": _credits(self.core.options.price)}}
