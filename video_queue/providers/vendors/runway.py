"""Runway."""

import re
from dataclasses import replace
from decimal import Decimal
from types import MappingProxyType
from typing import Any

import httpx

from video_queue.model.buying.outcomes import ErrorClass, Status
from video_queue.model.buying.purchases import Kind
from video_queue.model.specs import Request
from video_queue.providers.field_map import Model
from video_queue.providers.hosted import HostedAdapter, data_uri, segment
from video_queue.providers.replies import amount, table, words

_DOLLARS_PER_CREDIT = Decimal("0.01")
_PATHS = {
    Kind.CLIP: "/v1/image_to_video",
    Kind.STILL: "/v1/text_to_image",
    Kind.SPEECH: "/v1/text_to_speech",
}


class Runway(HostedAdapter):
    name = "runway"
    # With no history to match a URL in, the still may as well go inside the request.
    takes_uploads = False
    headers = MappingProxyType({"X-Runway-Version": "2024-11-06"})
    ping_path = "/v1/organization"
    no_credit = re.compile(r"enough credits", re.IGNORECASE)

    async def poll(self, request: Request, provider_job_id: str, poll_url: str | None) -> Status:
        answer = await self._api.get(f"/v1/tasks/{segment(provider_job_id)}")
        task = answer.body
        label = self._label(task)
        spent = amount(table(task.get("cost")).get("credits"))
        cost = None if spent is None else spent * _DOLLARS_PER_CREDIT
        match label:
            case "SUCCEEDED":
                status = self._finished(label, task.get("output"), cost)
            case "FAILED" | "CANCELLED":
                code = words(task.get("failureCode"))
                # The same still and prompt would be turned down again.
                hopeless = code.startswith(("ASSET.INVALID", "INTERNAL.BAD_OUTPUT"))
                kind = ErrorClass.BAD_INPUT if hopeless else None
                status = self._failed(label, words([code, task.get("failure")]), cost, kind)
            case _:
                return self._running(answer, label)
        return replace(status, usage=None if spent is None else {"credits": float(spent)})

    def _balance(self, account: dict[str, Any]) -> Decimal | None:
        left = amount(account.get("creditBalance"))
        return None if left is None else left * _DOLLARS_PER_CREDIT

    def _paid_request(
        self, request: Request, model: Model, inputs: dict[str, Any], still: bytes
    ) -> httpx.Request:
        body = {"model": request.model, **model.inputs(request, data_uri(still))}
        return self._api.request("POST", _PATHS[request.kind], json=body)
