"""Servers that speak OpenAI's `/v1/videos` protocol, such as vLLM-Omni."""

import re
import time
from typing import Any

import httpx
import orjson

from video_queue.media.stills import frame_size
from video_queue.model.outcomes import Phase, Status
from video_queue.model.specs import ClipRequest
from video_queue.providers.field_map import Model
from video_queue.providers.hosted import JPEG, HostedAdapter, segment
from video_queue.providers.protocol import FieldOverrides
from video_queue.providers.replies import moment, words


class OpenAICompatible(HostedAdapter):
    name = "openai-compatible"
    takes_uploads = False
    ping_path = "/videos?limit=1"
    keyed_outputs = True
    no_credit = re.compile(r"insufficient_quota|billing_hard_limit")

    async def poll(
        self, request: ClipRequest, provider_job_id: str, poll_url: str | None
    ) -> Status:
        path = f"/videos/{segment(provider_job_id)}"
        answer = await self._api.get(path)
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

    async def _is_erased(self, job: dict[str, Any], content: str) -> bool:
        expires_at = moment(job.get("expires_at"))
        # The date alone would write off a video that the server still has.
        expired = expires_at is not None and expires_at < time.time()
        return expired and await self._api.status_of(content) in (404, 410)

    def _bases(self, base_url: str) -> list[str]:
        is_origin = base_url.count("/") == 2
        return [f"{base_url}/v1" if is_origin else base_url]

    def _model(self, request: ClipRequest, fields: FieldOverrides) -> Model:
        model = super()._model(request, fields)
        width, height = frame_size(request.aspect_ratio)
        sizes = model.ratios or {request.aspect_ratio: f"{width}x{height}"}
        return model.model_copy(update={"ratios": sizes})

    def _paid_request(
        self, request: ClipRequest, model: Model, inputs: dict[str, Any], still: bytes
    ) -> httpx.Request:
        form = {
            name: value if isinstance(value, str) else orjson.dumps(value).decode()
            for name, value in {"model": request.model, **inputs}.items()
            if name != model.image
        }
        files = {model.image: ("still.jpg", still, JPEG)}
        return self._api.request("POST", "/videos", data=form, files=files)
