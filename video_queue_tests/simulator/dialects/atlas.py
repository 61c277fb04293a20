"""Atlas Cloud: failure arrives as HTTP 200, and the history echoes each request as JSON text."""

import json

from aiohttp import web

from video_queue_tests.simulator.core import Order
from video_queue_tests.simulator.dialects.base import Dialect, explain, iso
from video_queue_tests.simulator.files import output_link
from video_queue_tests.simulator.mishaps import Mishap


def _wrapped(data):
    return web.json_response({"code": 200, "data": data})


class Atlas(Dialect):
    name = "atlas"
    key_variable = "ATLASCLOUD_API_KEY"
    model = "bytedance/seedance-2.0/image-to-video"

    def routes(self):
        return [
            web.get("/public/v1/balance", self.keyed(self.ping)),
            web.post("/api/v1/model/uploadMedia", self.keyed(self.upload)),
            web.post("/api/v1/model/calculate", self.keyed(self.quote)),
            web.post("/api/v1/model/generateVideo", self.keyed(self.submit)),
            web.post("/api/v1/model/generateImage", self.submit_of("still")),
            web.post("/api/v1/model/generateAudio", self.submit_of("speech")),
            web.get("/api/v1/model/prediction/{id}", self.keyed(self.poll)),
            web.get("/api/v1/model/history", self.keyed(self.history)),
        ]

    def error_body(self, status, text):
        return {"code": status, "msg": text, "request_id": "r-1", "data": None}

    def account(self):
        return {"available": {"value": str(self.core.options.balance), "currency": "usd"}}

    async def upload(self, request):
        link = self.upload_address(request)
        await self.take_upload(request, (await request.post())["file"].file.read(), link)
        return _wrapped({"download_url": link, "filename": "still.jpg"})

    async def quote(self, request):
        self.core.counts["quotes"] += 1
        body, options = await request.json(), self.core.options
        schema = self.schema_of(body["model"])
        try:
            schema.model_validate({"image": ""} | body if schema.kind == "clip" else body)
        except ValueError as error:
            return self.error(400, f"invalid input: {explain(error)}")
        quote = {
            "price": str(
                (schema.kind == "clip" and options.quote) or options.price_of(schema.kind)
            ),
            "estimated": options.estimated_quotes,
            "estimate_partial": bool(self.core.draw(Mishap.PARTIAL_QUOTE)),
        }
        return _wrapped(quote)

    async def read_order(self, request):
        body = await request.json()
        inputs = self.schema_of(body["model"], "clip").model_validate(body)
        still = self.still_at(inputs.image)
        return Order(inputs.model, inputs.prompt, still, inputs.duration, await request.text())

    def receipt(self, request, job):
        return _wrapped({"id": job.id, "status": "processing"})

    def poll_reply(self, description):
        return _wrapped(description)

    def describe(self, request, job):
        charge = job.charge
        known = {"id": job.id, "model": charge.model, "created_at": iso(charge.created_at)}
        if not job.done:
            return known | {"status": "processing", "outputs": None, "charge_status": "pending"}
        known |= {
            "price": str(charge.cost),
            "charge_status": "refunded" if charge.refunded else "charged",
        }
        if job.fate is Mishap.MODERATED:
            return known | {"status": "failed", "error": "Input rejected", "error_code": 1039}
        if job.failed:
            return known | {"status": "failed", "error": {"message": "Upstream error"}}
        outputs = [output_link(request, job)] if job.output else []
        return known | {"status": "completed", "outputs": outputs, "error": ""}

    async def history(self, request):
        await self.open_history(request)
        number, size = int(request.query.get("no", 1)), min(int(request.query.get("size", 20)), 50)
        jobs = self.core.listed(self.name)
        items = [self._item(request, job) for job in jobs[(number - 1) * size : number * size]]
        return _wrapped({"total": len(jobs), "pageNo": number, "pageSize": size, "items": items})

    def _item(self, request, job):
        charge, shown = job.charge, self.describe(request, job)
        payment = 1 if not job.done else 3 if charge.refunded else 2
        echo = job.order.echo
        if self.core.options.history_rewrites:
            echo = json.dumps(json.loads(echo) | {"prompt": "Enhanced"})
        return {
            "ID": job.id,
            "model": charge.model,
            "status": shown["status"],
            "createdAt": str(int(charge.created_at)),
            "requestBody": echo,
            "result": {"outputs": shown.get("outputs")},
            "billing": json.dumps({"amount": str(charge.cost), "paymentStatus": payment}),
        }
