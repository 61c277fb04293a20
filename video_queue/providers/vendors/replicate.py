"""Replicate."""

from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal
from typing import Any

import httpx

from video_queue.model.buying.outcomes import HistoryEntry, Phase, Status
from video_queue.model.specs import Request
from video_queue.providers.field_map import Model
from video_queue.providers.hosted import JPEG, HostedAdapter, segment
from video_queue.providers.replies import amount, identifier, moment, table, words
from video_queue.providers.vendors.listing import Listing, incomplete, time_before

_PREDICTIONS = "/v1/predictions"


class Replicate(HostedAdapter):
    name = "replicate"
    ping_path = "/v1/account"
    keyed_outputs = True

    async def poll(self, request: Request, provider_job_id: str, poll_url: str | None) -> Status:
        answer = await self._api.get(f"{_PREDICTIONS}/{segment(provider_job_id)}")
        job = answer.body
        label, reason = self._label(job), words(job.get("error"))
        match label:
            case "succeeded" if job.get("data_removed"):
                status = Status(phase=Phase.ERASED, label=label)
            case "succeeded":
                status = self._finished(label, job.get("output"), None)
            case "failed":
                # A private model is billed even when it fails, and is run by its version.
                status = self._failed(label, reason, None if ":" in request.model else Decimal(0))
            case "aborted":
                status = self._failed(label, reason, Decimal(0))
            case "canceled":
                status = self._failed(label, reason, None)
            case _:
                return self._running(answer, label)
        seconds = amount(table(job.get("metrics")).get("predict_time"))
        return replace(status, usage={"predict_time": float(seconds)} if seconds else None)

    async def history(self, since: float, models: Collection[str]) -> list[HistoryEntry]:
        listing = Listing(since)
        link = f"{_PREDICTIONS}?created_after={time_before(since)}"
        while True:
            answer = await self._history_page(link)
            results = answer.body.get("results")
            if not isinstance(results, list):
                raise self._rejection(answer)
            listing.add([self._entry(table(result)) for result in results])
            link = str(answer.body.get("next") or "")
            if not link or listing.reached_since:
                return listing.entries()
            if not self._api.owns(link):
                # Behind a gateway, the link still names Replicate's own host.
                link = f"{_PREDICTIONS}?{link.partition('?')[2]}"

    async def _upload(self, file_name: str, still: bytes) -> object:
        answer = await self._api.post("/v1/files", files={"content": (file_name, still, JPEG)})
        return table(self._body(answer).get("urls")).get("get")

    def _paid_request(
        self, request: Request, model: Model, inputs: dict[str, Any], still: bytes
    ) -> httpx.Request:
        if ":" in request.model:
            body = {"version": request.model, "input": inputs}
            return self._api.request("POST", _PREDICTIONS, json=body)
        path = f"/v1/models/{request.model}/predictions"
        return self._api.request("POST", path, json={"input": inputs})

    def _request_hash(self, model: str, inputs: dict[str, Any]) -> str:
        # An entry does not say whether its version was asked for or was simply the latest.
        return super()._request_hash(model.partition(":")[0], {"input": inputs})

    def _entry(self, job: dict[str, Any]) -> HistoryEntry:
        job_id, created_at = identifier(job.get("id")), moment(job.get("created_at"))
        if job_id is None or created_at is None:
            raise incomplete("an entry has no id or no time")
        echo = table(job.get("input"))
        return HistoryEntry(
            provider_job_id=job_id,
            request_hash=self._request_hash(str(job.get("model")), echo) if echo else None,
            created_at=created_at,
        )
