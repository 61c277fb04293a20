"""fal: a queue that takes any input, no failed status, and a history of finished requests."""

import base64
import time
from datetime import datetime

from aiohttp import web

from video_queue_tests.simulator.core import NO_STILL, SIGNATURE, Order
from video_queue_tests.simulator.dialects.base import Dialect, explain, iso
from video_queue_tests.simulator.files import address, output_link
from video_queue_tests.simulator.mishaps import Mishap

_STORAGE_TYPE = "fal-cdn-v3"
_RESULT_ERRORS = {
    Mishap.FAILED_REFUNDED: (500, "downstream_service_error"),
    Mishap.FAILED_CHARGED: (422, "no_media_generated"),
    Mishap.MODERATED: (422, "content_policy_violation"),
}


class Fal(Dialect):
    name = "fal"
    key_variable = "FAL_KEY"
    model = "bytedance/seedance-2.0/image-to-video"
    auth_scheme = "Key"
    refunds = (Mishap.FAILED_REFUNDED,)
    denies_history = True

    def routes(self):
        return [
            web.get("/", self.ping),
            web.post("/storage/upload/initiate", self.keyed(self.initiate_upload)),
            web.put("/uploads/{name}", self.upload),
            web.post("/storage/auth/token", self.keyed(self.cdn_token)),
            web.post("/files/upload", self.upload_to_cdn),
            web.get("/v1/models/requests/by-endpoint", self.keyed(self.history)),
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

    def account(self):
        """The queue has no page about the account, so its root only shows that it is up."""
        return {}

    async def initiate_upload(self, request):
        if request.query.get("storage_type") != _STORAGE_TYPE:
            return self.error(400, "Invalid storage type")
        if (await request.json()).keys() != {"file_name", "content_type"}:
            return self.error(422, "file_name and content_type are required")
        link = self.upload_address(request)
        return web.json_response({"upload_url": link, "file_url": link.partition("?")[0]})

    async def upload(self, request):
        if "Authorization" in request.headers:
            return self.error(400, "a signed URL takes no other authorization")
        await self.take_upload(request, await request.read(), address(request, request.path))
        return web.Response()

    async def cdn_token(self, request):
        if request.query.get("storage_type") != _STORAGE_TYPE:
            return self.error(400, "Invalid storage type")
        token = {"token": SIGNATURE, "token_type": "Bearer", "expires_at": iso(time.time() + 600)}
        return web.json_response(token | {"base_url": address(request, "")})

    async def upload_to_cdn(self, request):
        if request.headers.get("Authorization") != f"Bearer {SIGNATURE}":
            return self.error(401, "The token is not valid")
        link = self.upload_address(request).partition("?")[0]
        await self.take_upload(request, await request.read(), link)
        return web.json_response({"access_url": link})

    async def read_order(self, request):
        body, model = await request.json(), request.match_info["model"]
        schema = self.schema_of(model)
        try:
            inputs = schema.model_validate(body)
            if inputs.kind != "clip":
                return self.part_order(model, inputs, body)
            still = self.still_at(body.get("image_url") or body["start_image_url"])
        except ValueError as error:
            # The model reads its input only when the request leaves the queue.
            return Order(model, str(body.get("prompt")), NO_STILL, 0, body, explain(error))
        return Order(model, inputs.prompt, still, int(inputs.duration.removesuffix("s")), body)

    def receipt(self, request, job):
        queued = {"status": "IN_QUEUE", "queue_position": 0}
        return web.json_response(self._links(request, job) | queued)

    def poll_reply(self, description):
        finished = description["status"] == "COMPLETED"
        return web.json_response(description, status=200 if finished else 202)

    def describe(self, request, job):
        """A model's own error does not show here, only on the result."""
        status = "COMPLETED" if job.done else "IN_PROGRESS"
        return self._links(request, job) | {"status": status, "logs": None, "metrics": {}}

    async def result(self, request):
        job = self.job_of(request)
        if not job.done:
            return self.error(400, "Request is still in progress")
        status, body = self._outcome(request, job)
        units = {} if job.failed else {"X-Fal-Billable-Units": "5"}
        return web.json_response(body, status=status, headers=units)

    async def history(self, request):
        await self.open_history(request)
        query = request.query
        size = int(query.get("limit", 50))
        if "endpoint_id" not in query or not 1 <= size <= 100:
            return self.error(400, "endpoint_id is required, and limit is at most 100")
        start = datetime.fromisoformat(query.get("start", iso(time.time() - 86400))).timestamp()
        models = query["endpoint_id"].split(",")
        jobs = [j for j in self.core.listed(self.name, start) if j.done and j.order.model in models]
        jobs.sort(key=lambda job: job.charge.ready_at, reverse=True)
        number = int(base64.b64decode(query.get("cursor", "MQ==")))
        has_more = len(jobs) > number * size
        page = {
            "items": [self._item(request, j) for j in jobs[(number - 1) * size : number * size]],
            "has_more": has_more,
            "next_cursor": base64.b64encode(b"%d" % (number + 1)).decode() if has_more else None,
        }
        return web.json_response(page)

    def _item(self, request, job):
        status, output = self._outcome(request, job)
        item = {
            "request_id": job.id,
            "endpoint_id": job.order.model,
            "sent_at": iso(job.charge.created_at),
            "started_at": iso(job.charge.created_at),
            "ended_at": iso(job.charge.ready_at),
            "status_code": status,
        }
        payloads = {"json_input": job.order.echo, "json_output": output}
        return item | payloads if request.query.get("expand") == "payloads" else item

    def _outcome(self, request, job):
        if job.order.flaw:
            return 422, {
                "detail": [{"loc": ["body"], "msg": job.order.flaw, "type": "value_error"}]
            }
        if job.failed:
            status, kind = _RESULT_ERRORS[job.fate]
            return status, {"detail": [{"loc": ["body"], "msg": "No video", "type": kind}]}
        file = {"url": output_link(request, job)} if job.output else None
        shapes = {"still": {"images": [file] if file else []}, "speech": {"audio": file}}
        return 200, shapes.get(job.order.kind, {"video": file})

    def _links(self, request, job):
        app = "/".join(job.order.model.split("/")[:2])
        link = address(request, f"/{app}/requests/{job.id}")
        return {
            "request_id": job.id,
            "response_url": link,
            "status_url": f"{link}/status",
            "cancel_url": f"{link}/cancel",
        }
