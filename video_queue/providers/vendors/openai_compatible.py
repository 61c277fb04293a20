"""Servers that speak OpenAI's `/v1/videos` protocol, such as vLLM-Omni."""

import re
import time
from fractions import Fraction
from typing import Any

import httpx
import orjson

from video_queue.model.buying.outcomes import NOT_FOUND, Phase, Status
from video_queue.model.specs import ClipRequest, Request
from video_queue.providers.field_map import ClipModel, Model
from video_queue.providers.hosted import JPEG, HostedAdapter, segment
from video_queue.providers.protocol import FieldOverrides
from video_queue.providers.replies import Answer, moment, words

NO_CREDIT = re.compile(r"insufficient_quota|billing_hard_limit")

# Wan fails on a side that is not a multiple of this.
_SIDE_STEP = 16
# 720p, or a little more where that gives a truer ratio.
_SHORT_SIDES = range(720, 769, _SIDE_STEP)


class OpenAICompatible(HostedAdapter):
    name = "openai-compatible"
    takes_uploads = False
    ping_path = "/videos?limit=1"
    keyed_outputs = True
    no_credit = NO_CREDIT

    async def poll(self, request: Request, provider_job_id: str, poll_url: str | None) -> Status:
        path = f"/videos/{segment(provider_job_id)}"
        answer = await self._api.get(path)
        if _is_not_found(answer) and await self._is_serving():
            # Asked again, as the first answer may have come from a proxy during an outage.
            answer = await self._api.get(path)
            if _is_not_found(answer):
                reason = "the server does not know this job. It may have lost it in a restart"
                return self._failed(NOT_FOUND, reason, None)
        job, content = answer.body, f"{path}/content"
        match label := self._label(job):
            case "completed" if await self._is_erased(job, content):
                return Status(phase=Phase.ERASED, label=label)
            case "completed":
                return self._finished(label, content, None)
            case "failed":
                return self._failed(label, words(job.get("error")), None)
            case _:
                return self._running(answer, label)

    async def _is_serving(self) -> bool:
        answer = await self._api.get(self.ping_path)
        return answer.ok and isinstance(answer.body.get("data"), list)

    async def _is_erased(self, job: dict[str, Any], content: str) -> bool:
        expires_at = moment(job.get("expires_at"))
        # The date alone would write off a video that the server still has.
        expired = expires_at is not None and expires_at < time.time()
        return expired and await self._api.status_of(content) in (404, 410)

    def _bases(self, base_url: str) -> list[str]:
        return [versioned(base_url)]

    def _model(self, request: Request, fields: FieldOverrides) -> Model:
        model = super()._model(request, fields)
        assert isinstance(model, ClipModel)
        assert isinstance(request, ClipRequest)
        sizes = model.ratios or {request.aspect_ratio: _size(request.aspect_ratio)}
        return model.model_copy(update={"ratios": sizes})

    def _paid_request(
        self, request: Request, model: Model, inputs: dict[str, Any], still: bytes
    ) -> httpx.Request:
        assert isinstance(model, ClipModel)
        form = {
            name: value if isinstance(value, str) else orjson.dumps(value).decode()
            for name, value in {"model": request.model, **inputs}.items()
            if name != model.image
        }
        files = {model.image: ("still.jpg", still, JPEG)}
        return self._api.request("POST", "/videos", data=form, files=files)


def versioned(base_url: str) -> str:
    """The root of OpenAI's API on a server. A bare origin has it under `/v1`."""
    return f"{base_url}/v1" if base_url.count("/") == 2 else base_url


def _is_not_found(answer: Answer) -> bool:
    return answer.status == httpx.codes.NOT_FOUND and answer.is_object


def _size(ratio: str) -> str:
    across, down = map(int, ratio.split(":"))
    stretch = Fraction(max(across, down), min(across, down))
    sizes = ((side, round(side * stretch / _SIDE_STEP) * _SIDE_STEP) for side in _SHORT_SIDES)
    short, long = min(sizes, key=lambda size: abs(Fraction(size[1], size[0]) - stretch))
    return f"{long}x{short}" if across > down else f"{short}x{long}"
