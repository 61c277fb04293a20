"""fal.ai's queue."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import Any

import httpx

from video_queue.model.outcomes import Accepted, ErrorClass, Phase, Status
from video_queue.model.specs import ClipRequest
from video_queue.providers.field_map import Model
from video_queue.providers.hosted import JPEG, HostedAdapter, segment
from video_queue.providers.replies import (
    Answer,
    amount,
    identifier,
    speaks_of_moderation,
    video_link,
    words,
)

_QUEUE = "https://queue.fal.run"
_STORAGE = "https://rest.fal.ai"
_KEEP_A_WEEK = {"X-Fal-Object-Lifecycle-Preference": '{"expiration_duration_seconds": 604800}'}
_NAMESPACES = ("workflows", "comfy")


class Fal(HostedAdapter):
    name = "fal"
    auth_scheme = "Key"
    ping_path = "/"
    no_credit = re.compile(r"User is locked|Exhausted balance", re.IGNORECASE)

    async def poll(
        self, request: ClipRequest, provider_job_id: str, poll_url: str | None
    ) -> Status:
        status_url = poll_url if poll_url and self._api.owns(poll_url) else None
        status_url = status_url or f"{_job_path(request.model, provider_job_id)}/status"
        answer = await self._api.get(status_url)
        label = self._label(answer.body)
        if label != "COMPLETED":
            return self._running(answer, label)
        # There is no failed status: the result holds the video, or the model's own error.
        named = str(answer.body.get("response_url"))
        result = await self._api.get(
            named if self._api.owns(named) else status_url.removesuffix("/status")
        )
        status = self._outcome(label, result, answer)
        units = amount(result.headers.get("X-Fal-Billable-Units"))
        return replace(status, usage={"billable_units": float(units)} if units else None)

    def _outcome(self, label: str, result: Answer, completion: Answer) -> Status:
        admitted = words([completion.body.get("error_type"), completion.body.get("error")])
        reason = words([admitted, result.complaint])
        if result.ok and result.is_object and not admitted:
            return self._finished(label, result.body.get("video") or video_link(result.body), None)
        if result.status == httpx.codes.UNPROCESSABLE_ENTITY:
            return self._failed(label, reason, None, ErrorClass.BAD_INPUT)
        if admitted:
            free = httpx.codes.is_server_error(result.status) and not speaks_of_moderation(reason)
            return self._failed(label, reason, Decimal(0) if free else None)
        if result.status == httpx.codes.GONE:
            return Status(phase=Phase.ERASED, label=label)
        # With no error on the job, this may be a gateway's fault in front of a paid video.
        raise self._rejection(result)

    def _bases(self, base_url: str) -> list[str]:
        return [base_url, _STORAGE] if base_url == _QUEUE else [base_url]

    async def _upload(self, file_name: str, still: bytes) -> object:
        storage = self._bases(self.settings.base_url or "")[-1]
        answer = await self._api.post(
            f"{storage}/storage/upload/initiate?storage_type=gcs",
            json={"file_name": file_name, "content_type": JPEG},
        )
        slot = self._body(answer)
        await self._api.put_file(str(slot.get("upload_url")), still, JPEG)
        return slot.get("file_url")

    def _paid_request(
        self, request: ClipRequest, model: Model, inputs: dict[str, Any], still: bytes
    ) -> httpx.Request:
        return self._api.request("POST", f"/{request.model}", _KEEP_A_WEEK, json=inputs)

    def _accepted(self, body: dict[str, Any]) -> Accepted | None:
        job_id = identifier(body.get("request_id"))
        status_url = str(body.get("status_url")).partition("?")[0]
        poll_url = status_url if self._api.owns(status_url) else None
        return Accepted(provider_job_id=job_id, poll_url=poll_url) if job_id else None


def _job_path(model: str, job_id: str) -> str:
    """A job lives under its app, which is the start of the model's id."""
    parts = model.split("/")
    app = parts[: 3 if parts[0] in _NAMESPACES else 2]
    return f"/{'/'.join(app)}/requests/{segment(job_id)}"
