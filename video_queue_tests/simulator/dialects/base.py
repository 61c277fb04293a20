"""The course of an upload, a submit and a poll, which is the same in every dialect."""

import asyncio
import base64
import uuid
from abc import ABC, abstractmethod
from datetime import UTC, datetime
from functools import partial

from aiohttp import web
from pydantic import ValidationError

from video_queue_tests.simulator import chat
from video_queue_tests.simulator.core import API_KEY, NO_STILL, SIGNATURE, Order, Still
from video_queue_tests.simulator.files import address, hang_up, pass_gates
from video_queue_tests.simulator.gates import Boundary
from video_queue_tests.simulator.mishaps import Mishap
from video_queue_tests.simulator.part_schemas import PART_SCHEMAS
from video_queue_tests.simulator.schemas import SCHEMAS

_REFUSALS = {
    Mishap.RATE_LIMITED: (429, "Too many requests"),
    Mishap.NO_CREDIT: (402, "Insufficient balance"),
    # Careless services quote the key back.
    Mishap.BAD_KEY: (401, f"The key {API_KEY} is not valid"),
    Mishap.BAD_INPUT: (400, "The image cannot be read"),
    Mishap.ERROR_BEFORE_CHARGE: (503, "Service unavailable"),
}


def iso(moment):
    return datetime.fromtimestamp(moment, UTC).isoformat().replace("+00:00", "Z")


def expect(condition, complaint):
    if not condition:
        raise ValueError(complaint)


def explain(error):
    """What is wrong with an input, without the values that it holds."""
    if not isinstance(error, ValidationError):
        return str(error)
    return "; ".join(f"{each['loc'][0]}: {each['msg']}" for each in error.errors())


class RefusalError(Exception):
    """Raised with a status and a text, to answer in the dialect's own error format."""


class Dialect(ABC):
    name: str
    key_variable: str
    # A model that tests can use.
    model: str
    auth_scheme = "Bearer"
    refunds = (Mishap.FAILED_REFUNDED, Mishap.MODERATED)
    bad_input_status = 400
    unknown_model_status = 404
    denies_history = False

    def __init__(self, core):
        self.core = core

    @abstractmethod
    def routes(self): ...

    @abstractmethod
    def error_body(self, status, text): ...

    @abstractmethod
    def account(self):
        """The reply to the provider's ping."""

    @abstractmethod
    async def read_order(self, request):
        """Raise `KeyError` or `ValueError` for a request that the provider would refuse."""

    @abstractmethod
    def describe(self, request, job):
        """A job, as a poll shows it."""

    def receipt(self, request, job):
        return web.json_response(self.describe(request, job))

    def poll_reply(self, description):
        return web.json_response(description)

    def refusal(self, mishap):
        return self.error(*_REFUSALS[mishap])

    def error(self, status, text, headers=None):
        return web.json_response(self.error_body(status, text), status=status, headers=headers)

    def keyed(self, handler):
        async def checked(request):
            if request.headers.get("Authorization") != f"{self.auth_scheme} {API_KEY}":
                return self.error(401, f"{request.headers.get('Authorization')} is not valid")
            try:
                return await handler(request)
            except RefusalError as refusal:
                return self.error(*refusal.args)

        return checked

    def schema_of(self, model, kind=None):
        """`kind` is what the request's path makes, where paths differ."""
        schema = (SCHEMAS[self.name] | PART_SCHEMAS[self.name]).get(model)
        if schema is None or kind not in (None, schema.kind):
            raise RefusalError(self.unknown_model_status, f"The model {model} was not found")
        return schema

    def part_order(self, model, inputs, echo=None):
        """The order for anything but a clip."""
        still = self.still_at(inputs.link) if inputs.link else NO_STILL
        return Order(model, inputs.prompt, still, 0, echo, kind=inputs.kind)

    def submit_of(self, kind, *, is_synchronous=False):
        """The handler of a path that makes one kind of thing, from a flat JSON body."""

        async def read_order(request):
            body = await request.json()
            inputs = self.schema_of(body["model"], kind).model_validate(body)
            echo = body if is_synchronous else await request.text()
            order = self.part_order(inputs.model, inputs, echo)
            return order._replace(is_synchronous=is_synchronous)

        return self.keyed(partial(self.submit, read_order=read_order))

    def result_reply(self, job):
        if job.order.kind == "text":
            return web.json_response(chat.complete(job, self.core.options))
        return web.Response(body=job.output.shared + job.output.tag, content_type="audio/wav")

    async def ping(self, request):
        self.core.counts["pings"] += 1
        return web.json_response(self.account())

    def upload_address(self, request):
        query = f"?signature={SIGNATURE}" * self.core.options.signed_uploads
        return address(request, f"/uploads/{uuid.uuid4().hex}.jpg{query}")

    async def take_upload(self, request, data, link):
        self.core.counts["uploads"] += 1
        await pass_gates(self.core, Boundary.UPLOAD, request)
        if self.core.draw(Mishap.FAILING_UPLOAD):
            raise web.HTTPServiceUnavailable
        self.core.stills[link] = Still.read(data)

    def still_at(self, link):
        if link.startswith("data:image/"):
            return Still.read(base64.b64decode(link.partition(",")[2]))
        expect(link in self.core.stills, f"cannot fetch {link}")
        return self.core.stills[link]

    async def submit(self, request, read_order=None):
        core = self.core
        core.counts["submits"] += 1
        try:
            order = await (read_order or self.read_order)(request)
        except (KeyError, ValueError) as error:
            return self.error(self.bad_input_status, f"invalid input: {explain(error)}")
        await pass_gates(core, Boundary.SUBMIT_BEFORE_CHARGE, request)
        unanswered = (Mishap.LOST_REQUEST, Mishap.LOST_REPLY, Mishap.ERROR_AFTER_CHARGE)
        mishap = core.draw(*_REFUSALS, *unanswered, prompt=order.prompt)
        if mishap in _REFUSALS:
            return self.refusal(mishap)
        if mishap is Mishap.LOST_REQUEST:
            hang_up(request)
        job = core.make_job(self.name, order, self.refunds)
        if order.is_synchronous:
            await asyncio.sleep(job.ready_at - job.charge.created_at)
        response = self.result_reply(job) if order.is_synchronous else self.receipt(request, job)
        await pass_gates(core, Boundary.SUBMIT_AFTER_CHARGE, request)
        if mishap is Mishap.LOST_REPLY:
            hang_up(request)
        if mishap is Mishap.ERROR_AFTER_CHARGE:
            return web.Response(status=504, text="<h1>Gateway Time-out</h1>")
        response.headers["X-Request-ID"] = f"request-{job.id}"
        return response

    async def poll(self, request):
        self.core.counts["polls"] += 1
        await pass_gates(self.core, Boundary.POLL, request)
        job = self.job_of(request)
        mishap = self.core.draw(Mishap.FAILING_POLL, Mishap.STRANGE_STATUS, prompt=job.order.prompt)
        if mishap is Mishap.FAILING_POLL:
            return self.error(500, "Internal error")
        if mishap is Mishap.STRANGE_STATUS:
            return self.poll_reply({"id": job.id, "status": "migrating"})
        return self.poll_reply(self.describe(request, job))

    async def open_history(self, request):
        self.core.counts["history_pages"] += 1
        await pass_gates(self.core, Boundary.HISTORY, request)
        denied = self.core.options.history_denied
        if self.denies_history if denied is None else denied:
            raise RefusalError(403, "This key may not read the history")
        if self.core.options.history_failing or self.core.draw(Mishap.FAILING_HISTORY):
            raise web.HTTPInternalServerError

    def job_of(self, request):
        job = self.core.jobs.get(request.match_info["id"])
        if job is None or job.forgotten or job.charge.provider != self.name:
            raise RefusalError(404, "The job was not found")
        return job
