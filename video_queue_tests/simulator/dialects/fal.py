"""fal: 202 while unfinished, no failed status, and 403 when the credit runs out."""

from aiohttp import web

from video_queue_tests.simulator.core import Order
from video_queue_tests.simulator.dialects.base import Dialect, expect
from video_queue_tests.simulator.files import address, output_link
from video_queue_tests.simulator.mishaps import Mishap

_RESULT_ERRORS = {
    Mishap.FAILED_REFUNDED: (500, "runner_server_error"),
    Mishap.FAILED_CHARGED: (422, "no_media_generated"),
    Mishap.MODERATED: (422, "content_policy_violation"),
}


class Fal(Dialect):
    name = "fal"
    key_variable = "FAL_KEY"
    model = "bytedance/seedance-2.0/image-to-video"
    auth_scheme = "Key"
    refunds = (Mishap.FAILED_REFUNDED,)

    def routes(self):
        return [
            web.post("/storage/upload/initiate", self.keyed(self.initiate_upload)),
            web.put("/uploads/{name}", self.upload),
            web.get("/{owner}/{app}/requests/{id}/status", self.keyed(self.poll)),
            web.get("/{owner}/{app}/requests/{id}", self.keyed(self.result)),
            web.post("/{model:.+/.+}", self.keyed(self.submit)),
        ]

    def error_body(self, status, text):
        return {"detail": text}

    def refusal(self, mishap):
        if mishap is Mishap.NO_CREDIT:
            return self.error(403, "User is locked. Reason: Exhausted balance.")
        return super().refusal(mishap)

    async def initiate_upload(self, request):
        link = self.upload_address(request)
        return web.json_response({"upload_url": link, "file_url": link.partition("?")[0]})

    async def upload(self, request):
        if "Authorization" in request.headers:
            return self.error(400, "a signed URL takes no other authorization")
        await self.take_upload(request, await request.read(), address(request, request.path))
        return web.Response()

    async def read_order(self, request):
        body, model = await request.json(), request.match_info["model"]
        expect(isinstance(body["duration"], str), "duration must be a string")
        still = self.still_at(body["start_image_url" if "kling" in model else "image_url"])
        seconds = body["duration"].removesuffix("s" if "veo" in model else "")
        return Order(model, body["prompt"], still, int(seconds))

    def receipt(self, request, job):
        return web.json_response(self._links(request, job))

    def poll_reply(self, description):
        finished = description["status"] == "COMPLETED"
        return web.json_response(description, status=200 if finished else 202)

    def describe(self, request, job):
        status = self._links(request, job) | {"status": "COMPLETED" if job.done else "IN_PROGRESS"}
        if job.failed and job.fate is Mishap.FAILED_REFUNDED:
            return status | {"error": "The runner failed", "error_type": "runner_server_error"}
        return status

    async def result(self, request):
        job = self.job_of(request)
        if not job.done:
            return self.error(400, "Request is still in progress")
        if job.failed:
            status, kind = _RESULT_ERRORS[job.fate]
            return self.error(status, [{"loc": ["body"], "msg": "No video", "type": kind}])
        video = {"url": output_link(request, job)} if job.output else None
        return web.json_response({"video": video}, headers={"X-Fal-Billable-Units": "5"})

    def _links(self, request, job):
        app = "/".join(job.order.model.split("/")[:2])
        link = address(request, f"/{app}/requests/{job.id}")
        return {"request_id": job.id, "status_url": f"{link}/status", "response_url": link}
