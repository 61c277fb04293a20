"""OpenAI's protocols that answer in their reply: chat completions and speech."""

from typing import Any

import httpx

from video_queue.model.buying.outcomes import Completed, Status
from video_queue.model.buying.requests import TextReply
from video_queue.model.hashes import canonical_json
from video_queue.model.specs import Request
from video_queue.providers.field_map import Model
from video_queue.providers.hosted import HostedAdapter
from video_queue.providers.replies import Answer, amount, identifier, table, words
from video_queue.providers.vendors.openai_compatible import NO_CREDIT, versioned

# A model on a user's own machine may take minutes, and a reply that is given up on is lost.
_TIMEOUT = httpx.Timeout(300, connect=10)


class _Synchronous(HostedAdapter):
    takes_uploads = False
    ping_path = "/models"
    no_credit = NO_CREDIT
    path: str

    async def poll(self, request: Request, provider_job_id: str, poll_url: str | None) -> Status:
        raise self._api.error("it keeps no jobs, so there is none to collect")

    async def ping(self) -> None:
        # A small speech server may have no other path, and no GET at all.
        answer = await self._api.get(self.ping_path)
        if (
            httpx.codes.is_server_error(answer.status)
            and answer.status != httpx.codes.NOT_IMPLEMENTED
        ):
            raise self._rejection(answer)

    def _bases(self, base_url: str) -> list[str]:
        return [versioned(base_url)]

    def _paid_request(
        self, request: Request, model: Model, inputs: dict[str, Any], still: bytes
    ) -> httpx.Request:
        body, waiting = {"model": request.model, **inputs}, {"timeout": _TIMEOUT.as_dict()}
        return self._api.request("POST", self.path, json=body, extensions=waiting)


class Chat(_Synchronous):
    name = "openai-compatible-text"
    path = "/chat/completions"

    def _success(self, answer: Answer) -> Completed | None:
        choices = answer.body.get("choices")
        if not choices or not isinstance(choices, list):
            return None
        choice = table(choices[0])
        message, usage = table(choice.get("message")), table(answer.body.get("usage"))
        content = message.get("content")
        reply = TextReply(
            content if isinstance(content, str) else "",
            words(choice.get("finish_reason")),
            self._api.clean(words(message.get("refusal"))),
        )
        counts = {name: amount(usage.get(name)) for name in ("prompt_tokens", "completion_tokens")}
        return Completed(
            output=canonical_json(reply._asdict()),
            provider_job_id=identifier(answer.body.get("id")),
            usage={name: int(count) for name, count in counts.items() if count} or None,
        )


class AtlasChat(Chat):
    name = "atlas-text"


class SpeechServer(_Synchronous):
    name = "openai-compatible-speech"
    path = "/audio/speech"

    def _success(self, answer: Answer) -> Completed | None:
        is_audio = answer.content and not answer.is_object
        return Completed(output=answer.content) if is_audio else None
