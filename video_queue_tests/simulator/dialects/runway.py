"""Runway: costs in credits, no task list, and 400 when the credit runs out."""

from aiohttp import web

from video_queue_tests.simulator.core import Order
from video_queue_tests.simulator.dialects.base import Dialect, expect, iso
from video_queue_tests.simulator.files import output_link
from video_queue_tests.simulator.mishaps import Mishap

_RATIOS = ("1280:720", "720:1280", "960:960", "1104:832", "832:1104", "1584:672")


class Runway(Dialect):
    name = "runway"
    key_variable = "RUNWAYML_API_SECRET"
    model = "gen4_turbo"
    refunds = (Mishap.FAILED_REFUNDED,)

    def routes(self):
        return [
            web.post("/v1/image_to_video", self.keyed(self.submit)),
            web.get("/v1/tasks/{id}", self.keyed(self.poll)),
        ]

    def error_body(self, status, text):
        return {"error": text}

    def refusal(self, mishap):
        if mishap is Mishap.NO_CREDIT:
            return self.error(400, "You do not have enough credits to run this task.")
        return super().refusal(mishap)

    async def read_order(self, request):
        body = await request.json()
        expect(request.headers["X-Runway-Version"] == "2024-11-06", "unknown API version")
        expect(body["ratio"] in _RATIOS, "unknown ratio")
        expect(isinstance(body["duration"], int), "duration must be an integer")
        still = self.still_at(body["promptImage"])
        return Order(body["model"], body["promptText"], still, body["duration"])

    def receipt(self, request, job):
        return web.json_response({"id": job.id})

    def describe(self, request, job):
        task = {"id": job.id, "createdAt": iso(job.charge.created_at)}
        if not job.done:
            return task | {"status": "RUNNING", "progress": 0.5}
        task["cost"] = {"credits": 0 if job.charge.refunded else float(job.charge.cost * 100)}
        if job.failed:
            code = "SAFETY.INPUT.IMAGE" if job.fate is Mishap.MODERATED else "INTERNAL"
            return task | {"status": "FAILED", "failure": "No video", "failureCode": code}
        output = [output_link(request, job)] if job.output else []
        return task | {"status": "SUCCEEDED", "output": output}
